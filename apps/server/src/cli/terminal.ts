import { stripVTControlCharacters } from 'node:util';

/** Text from apps, hosts and servers, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A line for the person, not for the pipe. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A line of data. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}
