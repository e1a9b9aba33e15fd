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

/** A line of the answer that was asked for. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Results, exactly as they are unless a terminal reads them. Waits for a slow reader. */
export function writeData(text: string): Promise<void> {
  const data = process.stdout.isTTY ? printable(text) : text;
  return new Promise((resolve) => process.stdout.write(data, () => resolve()));
}
