// The numbers and lists of WebAssembly's binary format.

/** The module is valid as far as we know, but uses something that cannot be rewritten. */
export class Unsupported extends Error {}

export class Reader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError('it ends too early');
    return byte;
  }

  /** Unsigned LEB128. Past 2^53 it is rounded, which no index or address comes near. */
  number(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      if (byte < 128) return value + (byte < 64 ? byte : byte - 128) * weight;
      value += (byte & 127) * weight;
    }
  }

  /** The next `length` bytes. By default, the length comes first. */
  run(length = this.number()): Uint8Array {
    if (this.at + length > this.bytes.length) throw new RangeError('it ends too early');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  name(): string {
    return new TextDecoder().decode(this.run());
  }

  list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    for (let count = this.number(); count > 0; count--) items.push(item());
    return items;
  }
}

export type Bytes = readonly number[] | Uint8Array;

export function leb(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...leb(Math.floor(value / 128))];
}

export function signedLeb(value: number): number[] {
  const low = ((value % 128) + 128) % 128;
  return value >= -64 && value < 64 ? [low] : [128 + low, ...signedLeb((value - low) / 128)];
}

export function join(parts: readonly Bytes[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const sized = (bytes: Bytes): Uint8Array => join([leb(bytes.length), bytes]);
export const listed = (items: readonly Bytes[]): Uint8Array => join([leb(items.length), ...items]);
export const named = (name: string): Uint8Array => sized(new TextEncoder().encode(name));
