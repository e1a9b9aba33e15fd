/** A program's memory, by the program's own addresses. Each lies `guardBytes` lower in fact. */
export class Memory {
  readonly #memory: WebAssembly.Memory;
  readonly #guardBytes: number;

  constructor(memory: WebAssembly.Memory, guardBytes: number) {
    this.#memory = memory;
    this.#guardBytes = guardBytes;
  }

  bytes(at: number, length: number): Uint8Array {
    const { buffer } = this.#memory;
    const start = at - this.#guardBytes;
    if (length === 0) return new Uint8Array();
    if (start >= 0 && start + length <= buffer.byteLength)
      return new Uint8Array(buffer, start, length);
    throw new WebAssembly.RuntimeError('memory access out of bounds, by a system call');
  }

  view(at: number, length: number): DataView {
    const { buffer, byteOffset } = this.bytes(at, length);
    return new DataView(buffer, byteOffset, length);
  }

  /** The same bytes, set to 0 first. */
  cleared(at: number, length: number): DataView {
    this.bytes(at, length).fill(0);
    return this.view(at, length);
  }

  text(at: number, length: number): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes(at, length));
  }

  /** The buffers of a list of `iovec`. */
  buffers(at: number, count: number): Uint8Array[] {
    const list = this.view(at, 8 * count);
    return Array.from({ length: count }, (_, nth) =>
      this.bytes(list.getUint32(8 * nth, true), list.getUint32(8 * nth + 4, true)),
    );
  }

  set32(at: number, value: number): void {
    this.view(at, 4).setUint32(0, value, true);
  }

  set64(at: number, value: bigint | number): void {
    this.view(at, 8).setBigUint64(0, BigInt(value), true);
  }
}
