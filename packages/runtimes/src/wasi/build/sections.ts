// Just enough of the binary format to cap a valid module's memory, which Binaryen has no call for.
import { Refusal } from '@tabgrid/core';

const HEADER_BYTES = 8;
const CUSTOM = 0;
const MEMORY = 5;
const HAS_MAXIMUM = 1;
const PAGES_PER_MIB = 16;

class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  /** Unsigned LEB128. */
  number(): number {
    const byte = this.#bytes[this.#at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** A length, then that many bytes. */
  run(): Uint8Array {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }
}

function leb128(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...leb128(Math.floor(value / 128))];
}

export interface MemoryBounds {
  leastMib: number;
  mostMib: number;
}

function bound(name: string, section: Uint8Array, { leastMib, mostMib }: MemoryBounds): Uint8Array {
  const reader = new Reader(section);
  const [count, flags, initial] = [reader.number(), reader.number(), reader.number()];
  if (count !== 1 || flags > HAS_MAXIMUM) {
    throw new Refusal(
      `${name} needs shared, 64-bit or several memories. Build it for plain wasm32.`,
    );
  }
  const cap = mostMib * PAGES_PER_MIB;
  if (initial > cap) {
    const needed = Math.ceil(initial / PAGES_PER_MIB);
    throw new Refusal(
      `${name} starts with ${needed} MiB of memory, over its cap of ${mostMib} MiB. Raise that with --memory.`,
    );
  }
  const least = Math.max(initial, leastMib * PAGES_PER_MIB);
  const most = Math.max(least, flags === HAS_MAXIMUM ? Math.min(cap, reader.number()) : cap);
  return Uint8Array.of(1, HAS_MAXIMUM, ...leb128(least), ...leb128(most));
}

/** Also drops DWARF, which is often most of a file and of no use to a host. */
export function boundMemory(name: string, module: Uint8Array, bounds: MemoryBounds): Uint8Array {
  const parts = [module.subarray(0, HEADER_BYTES)];
  for (const reader = new Reader(module.subarray(HEADER_BYTES)); !reader.done; ) {
    const id = reader.number();
    const given = reader.run();
    if (id === CUSTOM && Buffer.from(new Reader(given).run()).toString() !== 'name') continue;
    const body = id === MEMORY ? bound(name, given, bounds) : given;
    parts.push(Uint8Array.of(id, ...leb128(body.length)), body);
  }
  return Buffer.concat(parts);
}
