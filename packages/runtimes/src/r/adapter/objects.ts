// R's objects, made and read through its C interface. R's own parser would round some decimals wrongly.
import { inOrder, type Written } from '@tabgrid/core';
import { DOUBLE, INTEGER, LIST, LOGICAL, NIL, RAW, TEXT, textOf, vectorOf } from '../vectors.ts';
import type { Interpreter } from './start.ts';

/** The address of an R object. */
export type Sexp = number;

const NA_INTEGER = -(2 ** 31);
const UTF8 = 1;

export class Objects {
  readonly #r: Interpreter;
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(interpreter: Interpreter) {
    this.#r = interpreter;
  }

  get #memory(): DataView {
    return new DataView(this.#r.engine.HEAPU8.buffer);
  }

  /** The object in one of R's global variables, such as R_NilValue. */
  global(name: string): Sexp {
    return this.#memory.getUint32(this.#r.addressOf(name), true);
  }

  /** It is never freed: the next task starts from the same memory as this one did. */
  cString(text: string): number {
    const bytes = this.#encoder.encode(`${text}\0`);
    const at = this.#r.c.malloc(bytes.length) >>> 0;
    this.#r.engine.HEAPU8.set(bytes, at);
    return at;
  }

  cStrings(texts: readonly string[]): number {
    const list = this.#r.c.malloc(4 * texts.length) >>> 0;
    for (const [at, text] of texts.map((each) => this.cString(each)).entries())
      this.#memory.setUint32(list + 4 * at, text, true);
    return list;
  }

  raw(bytes: Uint8Array): Sexp {
    const { c, engine } = this.#r;
    const vector = c.Rf_allocVector(RAW, bytes.length);
    engine.HEAPU8.set(bytes, c.RAW(vector) >>> 0);
    return vector;
  }

  bytesOf(vector: Sexp): Uint8Array {
    const { c, engine } = this.#r;
    const start = c.RAW(vector) >>> 0;
    return engine.HEAPU8.slice(start, start + c.Rf_xlength(vector));
  }

  make(value: Written): Sexp {
    const { c } = this.#r;
    const { type, members, names } = vectorOf(value);
    const vector = c.Rf_protect(this.#vector(type, members));
    if (names) c.Rf_setAttrib(vector, this.global('R_NamesSymbol'), this.#vector(TEXT, names));
    c.Rf_unprotect(1);
    return vector;
  }

  /** Reads what tabgrid/values.R has made plain: single values, vectors with the class AsIs, and lists. */
  read(object: Sexp): unknown {
    const { c } = this.#r;
    const type = c.TYPEOF(object);
    if (type === NIL) return null;
    const members = Array.from({ length: c.Rf_xlength(object) }, (_, at) =>
      this.#member(object, type, at),
    );
    const attribute = (symbol: string): Sexp => c.Rf_getAttrib(object, this.global(symbol));
    if (type !== LIST) return c.TYPEOF(attribute('R_ClassSymbol')) === NIL ? members[0] : members;
    const names = attribute('R_NamesSymbol');
    if (c.TYPEOF(names) === NIL) return members;
    return inOrder(members.map((member, at) => [this.#member(names, TEXT, at) as string, member]));
  }

  #member(vector: Sexp, type: number, at: number): unknown {
    const { c, engine } = this.#r;
    if (type === LIST) return this.read(c.VECTOR_ELT(vector, at));
    if (type === TEXT) {
      const text = c.STRING_ELT(vector, at);
      if (text >>> 0 === this.global('R_NaString')) return null;
      const start = c.Rf_translateCharUTF8(text) >>> 0;
      return this.#decoder.decode(engine.HEAPU8.subarray(start, start + c.strlen(start)));
    }
    if (type === DOUBLE) {
      const place = (c.REAL(vector) >>> 0) + 8 * at;
      const number = this.#memory.getFloat64(place, true);
      // NA is the NaN whose lower half is 1954. A JavaScript number may not keep those bits.
      return Number.isNaN(number) && this.#memory.getUint32(place, true) === 1954 ? null : number;
    }
    const place = (c.INTEGER(vector) >>> 0) + 4 * at;
    const whole = this.#memory.getInt32(place, true);
    if (whole === NA_INTEGER) return null;
    return type === INTEGER ? whole : whole !== 0;
  }

  #vector(type: number, members: readonly Written[]): Sexp {
    const { c, engine } = this.#r;
    const vector = c.Rf_protect(c.Rf_allocVector(type, members.length));
    for (const [at, member] of members.entries()) {
      if (type === LIST) c.SET_VECTOR_ELT(vector, at, this.make(member));
      else if (type === TEXT) c.SET_STRING_ELT(vector, at, this.#text(member));
      else if (type === LOGICAL)
        this.#memory.setInt32(
          (c.INTEGER(vector) >>> 0) + 4 * at,
          member === null ? NA_INTEGER : Number(member),
          true,
        );
      else {
        const [place, na] = [(c.REAL(vector) >>> 0) + 8 * at, this.#r.addressOf('R_NaReal')];
        if (member === null) engine.HEAPU8.copyWithin(place, na, na + 8);
        else this.#memory.setFloat64(place, Number(member), true);
      }
    }
    c.Rf_unprotect(1);
    return vector;
  }

  #text(member: Written): Sexp {
    if (member === null) return this.global('R_NaString');
    const text = textOf(member);
    if (text.includes('\0'))
      throw new Error('The input has a NUL character, which no text in R can hold.');
    const at = this.cString(text);
    return this.#r.c.Rf_mkCharLenCE(at, this.#r.c.strlen(at), UTF8);
  }
}
