import { printable, say } from '@tabgrid/client/terminal';

export { printable, say };

const decoder = new TextDecoder();

/** A line of the answer that was asked for. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Results, exactly as they are unless a terminal reads them. Waits for a slow reader. */
export function writeData(given: string | Uint8Array): Promise<void> {
  const text = (): string =>
    typeof given === 'string' ? given : decoder.decode(given, { stream: true });
  const data = process.stdout.isTTY ? printable(text()) : given;
  return new Promise((resolve) => process.stdout.write(data, () => resolve()));
}
