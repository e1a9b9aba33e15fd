const encoder = new TextEncoder();
const BEYOND_ASCII = /\P{ASCII}/u;

/** The size of `text` in UTF-8. Most text is ASCII, and is measured without the cost of a buffer. */
export function utf8Bytes(text: string): number {
  return BEYOND_ASCII.test(text) ? encoder.encode(text).length : text.length;
}
