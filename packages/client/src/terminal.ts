import { stripVTControlCharacters } from 'node:util';

/** Text from apps, hosts and servers, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Writes a line to stderr, where it stays out of piped results. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
