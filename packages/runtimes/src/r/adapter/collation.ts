// R on a scientist's machine sorts text by its locale: a, A, b, B. webR's sorts by bytes in every
// locale, which would change the order of a factor's levels, and so a model's baseline.
import type { Interpreter } from './start.ts';

// Facts of the one webR that the server accepts. Its function Scollate compares any two texts.
const SCOLLATE = { at: 3_145_226, sizeBytes: 15, type: 0 };
const TABLE_LENGTH = 3039;

const LC_COLLATE = 3;
const [NO_LOCALS, NOP, LOCAL, CONSTANT, CALL_INDIRECT, END] = [0, 0x01, 0x20, 0x41, 0x11, 0x0b];

/** Makes Scollate call the first function that is added to R's table. */
export function redirectCollation(code: Uint8Array): void {
  const slot = [TABLE_LENGTH | 0x80, (TABLE_LENGTH >> 7) | 0x80, TABLE_LENGTH >> 14];
  const call = [LOCAL, 0, LOCAL, 1, CONSTANT, ...slot, CALL_INDIRECT, SCOLLATE.type, 0];
  const body = code.subarray(SCOLLATE.at, SCOLLATE.at + SCOLLATE.sizeBytes);
  body.fill(NOP).set([NO_LOCALS, ...call]);
  body[body.length - 1] = END;
}

/** Call with a new instance's table. Returns what fills the slot, once R is linked. */
export function reserveCollation(table: WebAssembly.Table): (r: Interpreter) => void {
  table.grow(1);
  return ({ c, engine }) => {
    const decoder = new TextDecoder();
    const textAt = (at: number): string =>
      decoder.decode(engine.HEAPU8.subarray(at >>> 0, (at >>> 0) + c.strlen(at)));
    const collators = new Map<string, Intl.Collator>();
    function compare(first: number, second: number): number {
      const [a, b] = [c.Rf_translateCharUTF8(first), c.Rf_translateCharUTF8(second)];
      const [language] = /^[a-z]{2,3}(?=_)/.exec(textAt(c.setlocale(LC_COLLATE, 0))) ?? [];
      if (!language) return c.strcmp(a, b);
      const collator = collators.get(language) ?? new Intl.Collator(language);
      collators.set(language, collator);
      return collator.compare(textAt(a), textAt(b)) || c.strcmp(a, b);
    }
    table.set(TABLE_LENGTH, table.get(engine.addFunction(compare, 'iii')));
  };
}
