// Python watches its own stack, but calls through C also use the browser's, which is far smaller.
import { FOLDER } from '../../common/adapter/emscripten/workspace.ts';
import type { Interpreter } from './emscripten.ts';

const OVERFLOW = /call stack|too much recursion/i;
const FRAME = /^ {2}File "(.+)", line (\d+) in (.+)$/gm;
const SHOWN_FRAMES = 6;
const MESSAGE =
  'RecursionError: maximum recursion depth exceeded\n' +
  'A browser allows only some hundreds of nested calls through C, as with functools.cache. ' +
  'Plain calls go as deep as sys.setrecursionlimit allows.';

function runningCalls({ pyodide, engine }: Interpreter): string {
  let text = '';
  pyodide.setStdout({
    write(bytes): number {
      text += new TextDecoder().decode(bytes);
      return bytes.length;
    },
  });
  engine._dump_traceback();
  return text;
}

/** An overflow ends the interpreter. No app can catch it, since its depth differs between browsers. */
export function explainOverflows(interpreter: Interpreter, sources: Record<string, string>): void {
  const { API } = interpreter.engine;
  const { fatal_error } = API;
  const lineOf = (name: string, line: number): string => {
    const bytes = Uint8Array.from(atob(sources[name] ?? ''), (each) => each.charCodeAt(0));
    const text = new TextDecoder()
      .decode(bytes)
      .split(/\r\n?|\n/)
      [line - 1]?.trim();
    return text ? `\n    ${text}` : '';
  };
  API.fatal_error = (thrown) => {
    if (thrown instanceof Error && 'traceback' in thrown) throw thrown;
    if (!(thrown instanceof Error) || !OVERFLOW.test(thrown.message)) return fatal_error(thrown);
    const frames = [...runningCalls(interpreter).matchAll(FRAME)]
      .slice(0, SHOWN_FRAMES)
      .reverse()
      .map(([, path = '', line, call]) => {
        const name = path.replace(`${FOLDER}/`, '');
        return `  File "${name}", line ${line}, in ${call}${lineOf(name, Number(line))}`;
      });
    const lines = ['Traceback (most recent call last):', '  ...', ...frames, MESSAGE];
    throw Object.assign(new Error(MESSAGE), { traceback: lines.join('\n') });
  };
}
