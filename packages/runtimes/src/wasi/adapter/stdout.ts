const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Quotes a number that a double would change by more than rounding a fraction, as inputs do. */
function keepExact(token: string): string {
  if (token.startsWith('"')) return token;
  const fits = /^-?\d+$/.test(token) ? Number.isSafeInteger : Number.isFinite;
  return fits(Number(token)) ? token : `"${token}"`;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error('What the program printed is not UTF-8. Write binary data to a file in out/.');
  }
}

/** The value, if the program printed JSON. Otherwise the exact text. */
export function readStdout(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  return JSON.parse(text.replace(STRING_OR_NUMBER, keepExact));
}
