import { printable, say } from '@tabgrid/client/terminal';

export { printable, say };

/** A line of the answer that was asked for. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Results, exactly as they are unless a terminal reads them. Waits for a slow reader. */
export function writeData(text: string): Promise<void> {
  const data = process.stdout.isTTY ? printable(text) : text;
  return new Promise((resolve) => process.stdout.write(data, () => resolve()));
}
