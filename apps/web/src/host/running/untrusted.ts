// An app can take over its worker, so nothing that a worker sends is believed. One malformed
// report would make the server refuse every sync that carried it.
import {
  type BagBrief,
  faultOfResultFiles,
  nestsDeeperThan,
  overLimit,
  type TaskError,
} from '@tabgrid/core';
import {
  LONGEST_REST_MS,
  type Notice,
  PICTURE_SIDE,
  REST_NOTICE_MS,
  type SavedFile,
} from '../../sandbox/messages.ts';
import { utf8Bytes } from '../utf8.ts';

type Limits = BagBrief['limits'];

const MESSAGE_LENGTH = 4_000;
const STACK_LENGTH = 16_000;

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

export function readError(value: unknown): TaskError {
  const { message, stack } = fieldsOf(value);
  return {
    message: (typeof message === 'string' && message.slice(0, MESSAGE_LENGTH)) || 'The app failed.',
    stack: typeof stack === 'string' ? stack.slice(0, STACK_LENGTH) : undefined,
  };
}

function readSaved(list: unknown[], limits: Limits): Notice | undefined {
  // One file over the limit is enough to refuse the list, so the rest is not read.
  const files = Array.from(list.slice(0, limits.resultFiles + 1), fieldsOf);
  if (!files.every(({ name, bytes }) => typeof name === 'string' && bytes instanceof Uint8Array)) {
    return undefined;
  }
  const sound = files as unknown as SavedFile[];
  const sizes = sound.map(({ name, bytes }) => ({ name, sizeBytes: bytes.length }));
  const fault = faultOfResultFiles(sizes, limits);
  return fault
    ? { type: 'failed', error: { message: `${fault}.` } }
    : { type: 'saved', files: sound };
}

function isSide(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) > 0 && (value as number) <= PICTURE_SIDE;
}

function readPicture(value: unknown): Notice | undefined {
  const { kind, width, height, bytes } = fieldsOf(value);
  if (kind !== 'pixels' && kind !== 'map' && kind !== 'line') return undefined;
  if (!isSide(width) || !isSide(height) || !(bytes instanceof Uint8Array)) return undefined;
  if (bytes.length !== width * height * (kind === 'pixels' ? 4 : 1)) return undefined;
  // A copy, since a view would bring the whole buffer behind it to every tab.
  return { type: 'picture', picture: { kind, width, height, bytes: new Uint8Array(bytes) } };
}

export function readNotice(data: unknown, limits: Limits): Notice | undefined {
  const { type, text, name, error, step, progress, bytes, hash, files, ms, picture } =
    fieldsOf(data);
  if (type === 'picture') return readPicture(picture);
  if (type === 'rest' && typeof ms === 'number' && ms > 0) {
    return { type, ms: Math.min(ms, LONGEST_REST_MS + REST_NOTICE_MS) };
  }
  if (type === 'log' && typeof text === 'string') return { type, text };
  if (type === 'file' && typeof name === 'string') return { type, name };
  if (type === 'saved' && Array.isArray(files)) return readSaved(files, limits);
  if (type === 'spent') return { type };
  if (type === 'failed') return { type, error: readError(error) };
  if (type !== 'checkpoint' || typeof step !== 'number') return undefined;
  if (!Number.isSafeInteger(step) || step < 0) return undefined;
  const measured = typeof progress === 'number' && !Number.isNaN(progress);
  // Storing a view stores the whole buffer behind it.
  const fits = bytes instanceof Uint8Array && bytes.buffer.byteLength <= limits.checkpointBytes;
  return {
    type,
    step,
    progress: measured ? Math.min(1, Math.max(0, progress)) : undefined,
    bytes: fits ? bytes : undefined,
    hash: typeof hash === 'string' && /^[0-9a-f]{64}$/.test(hash) ? hash : undefined,
  };
}

/** The output, if it is JSON text within the limits. Otherwise throws. */
export function readOutput(text: unknown, { outputBytes, nestingDepth }: Limits): string {
  if (typeof text !== 'string') throw new Error('The app gave no output.');
  if (text.length > outputBytes || utf8Bytes(text) > outputBytes) {
    throw new Error(overLimit('The output', 'outputBytes', outputBytes));
  }
  if (nestsDeeperThan(JSON.parse(text), nestingDepth)) {
    throw new Error(overLimit("The output's nesting", 'nestingDepth', nestingDepth));
  }
  return text;
}
