import { type Limits, Refusal, type SizedFile } from '@tabgrid/core';

export interface InputFile {
  name: string;
  path: string;
}

export interface TaskInput {
  /** The input as one line of JSON. */
  json: string;
  /** The task's size, relative to the others in its bag. */
  cost: number;
  /** The files that the row names. They are known only for a row that is copied from a stored bag. */
  files?: readonly SizedFile[] | null;
}

const QUOTED_CHARS = 40;

/** A user's text as a message shows it: short, in quotes, and with no control codes. */
export function quote(text: string): string {
  const short = text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '\ufffd');
}

export function tooLarge(where: string, limits: Limits): Refusal {
  return Refusal.overLimit(`${where}: the input's size in bytes`, 'inputBytes', limits.inputBytes);
}

export function fits(json: string, limits: Limits): boolean {
  // A UTF-16 unit takes at most three bytes, so the bytes of a short input need not be counted.
  return json.length * 3 <= limits.inputBytes || Buffer.byteLength(json) <= limits.inputBytes;
}

/** How much of a file one input may take up before it is parsed: quotes and layout add to it. */
export function sourceCharsLimit(limits: Limits): number {
  return 8 * limits.inputBytes + 65_536;
}
