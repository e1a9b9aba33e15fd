import { type Limits, nestsDeeperThan, Refusal, type SizedFile } from '@tabgrid/core';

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

export function isCostName(name: string): boolean {
  return name.length === 4 && name.toLowerCase() === 'cost';
}

function isCost(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && Number.isFinite(value);
}

export function notACost(where: string, text: string): Refusal {
  return new Refusal(
    `${where}: ${quote(text)} is not a cost. Write the task's relative size as a number above 0.`,
  );
}

export function tooLarge(where: string, limits: Limits): Refusal {
  return Refusal.overLimit(`${where}: the input's size in bytes`, 'inputBytes', limits.inputBytes);
}

export function fits(json: string, limits: Limits): boolean {
  // A UTF-16 unit takes at most three bytes, so the bytes of a short input need not be counted.
  return json.length * 3 <= limits.inputBytes || Buffer.byteLength(json) <= limits.inputBytes;
}

/** Checks a JSON value against the limits, and reads its cost. */
export function taskInputOf(value: unknown, where: string, limits: Limits): TaskInput {
  if (nestsDeeperThan(value, limits.nestingDepth)) {
    throw Refusal.overLimit(`${where}: the input's nesting`, 'nestingDepth', limits.nestingDepth);
  }
  const json = JSON.stringify(value ?? null);
  if (!fits(json, limits)) throw tooLarge(where, limits);
  return { json, cost: costOf(value, where) };
}

function costOf(value: unknown, where: string): number {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return 1;
  const [key, other] = Object.keys(value).filter(isCostName);
  if (key === undefined) return 1;
  if (other) throw new Refusal(`${where}: both "${key}" and "${other}" give a cost. Keep one.`);
  const cost = (value as Record<string, unknown>)[key];
  if (cost === null || isCost(cost)) return cost ?? 1;
  throw notACost(`${where}, key "${key}"`, typeof cost === 'string' ? cost : JSON.stringify(cost));
}

/** How much of a file one input may take up before it is parsed: quotes and layout add to it. */
export function sourceCharsLimit(limits: Limits): number {
  return 8 * limits.inputBytes + 65_536;
}
