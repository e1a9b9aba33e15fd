// The rules for the files that a task returns. The worker, the page, the server and the CLI each
// apply them, since none trusts the one before.
import { type Limits, overLimit } from './limits.ts';

export type ResultFileLimits = Pick<Limits, 'resultFiles' | 'resultBytes'>;

// Every platform has it, but this package is checked against the language's own types alone.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const NAME_BYTES = 200;
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Cf}\\:*?"<>|]/u;
/** Windows drops a last dot or space, and takes these names for devices. */
const BAD_PART = /^$|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** Whether the name is a path that stays inside its folder on every system. */
export function isSafeFileName(name: string): boolean {
  if (name.length > NAME_BYTES || new TextEncoder().encode(name).length > NAME_BYTES) return false;
  return !FORBIDDEN.test(name) && !name.split('/').some((part) => BAD_PART.test(part));
}

/** The sentence that refuses these as one task's result files, if one does. */
export function faultOfResultFiles(
  files: readonly { name: string; sizeBytes: number }[],
  { resultFiles, resultBytes }: ResultFileLimits,
): string | undefined {
  if (files.length > resultFiles) {
    return overLimit('The number of result files', 'resultFiles', resultFiles);
  }
  if (files.reduce((sum, file) => sum + file.sizeBytes, 0) > resultBytes) {
    return overLimit('The size of the result files', 'resultBytes', resultBytes);
  }
  const unsafe = files.find(({ name }) => !isSafeFileName(name));
  if (unsafe) {
    return (
      `${JSON.stringify(unsafe.name.slice(0, NAME_BYTES))} cannot name a result file. Use a relative ` +
      `path such as plots/a.png, of at most ${NAME_BYTES} bytes, without .. or any of \\ : * ? " < > |`
    );
  }
  // Many disks ignore case and the form of accents, and none has a file that is also a folder.
  const paths = files.map(({ name }) => `${name.normalize().toLowerCase()}/`).sort();
  const clash = paths.find((path, at) => paths[at + 1]?.startsWith(path));
  return clash && `Two result files would both be saved as ${clash.slice(0, -1)}. Rename one`;
}
