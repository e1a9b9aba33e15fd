import { type LimitName, overLimit } from './limits.ts';

export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'unknown-host'
  | 'forbidden'
  | 'banned'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'too-many';

/** A fault in what the user asked for. Its message is written for them, and shown as it is. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = 'invalid') {
    super(message);
    this.code = code;
  }

  static overLimit(what: string, name: LimitName, limit: number): Refusal {
    return new Refusal(overLimit(what, name, limit), 'too-large');
  }
}
