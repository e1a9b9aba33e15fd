import type { PyodideAPI } from 'pyodide';

/** Text with no line end is held back only up to here. */
const LINE_CHARACTERS = 4096;

/** Sends stdout and stderr to the log, line by line. Returns what writes an unfinished line. */
export function logOutput(pyodide: PyodideAPI): () => void {
  const decoder = new TextDecoder();
  let unfinished = '';
  const flush = (): void => {
    if (unfinished) console.log(unfinished);
    unfinished = '';
  };
  const write = (bytes: Uint8Array): number => {
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) console.log(line);
    if (unfinished.length > LINE_CHARACTERS) flush();
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });
  return flush;
}
