// A browser picks the bits of a NaN that it computes, and not the same ones on every processor.

type Floats = Float64Array | Float32Array;

export function withPlainNaNs(floats: Floats): Uint8Array {
  const bytes = new Uint8Array(floats.slice().buffer);
  const size = floats.BYTES_PER_ELEMENT;
  const plain = size === 8 ? [0, 0, 0, 0, 0, 0, 0xf8, 0x7f] : [0, 0, 0xc0, 0x7f];
  for (let at = 0; at < floats.length; at++)
    if (Number.isNaN(floats[at])) bytes.set(plain, at * size);
  return bytes;
}

/** The views that a state has of its buffers. A buffer that is seen as anything but floats is left alone. */
export class FloatBuffers {
  readonly #views = new Map<ArrayBufferLike, ArrayBufferView[]>();

  note(view: ArrayBufferView): void {
    const views = this.#views.get(view.buffer);
    if (views) views.push(view);
    else this.#views.set(view.buffer, [view]);
  }

  bytesOf(buffer: ArrayBuffer): Uint8Array {
    const views = this.#views.get(buffer) ?? [];
    const areAll = (kind: typeof Float64Array | typeof Float32Array): boolean =>
      views.every((view) => view instanceof kind);
    const floats = areAll(Float64Array) || areAll(Float32Array) ? (views as Floats[]) : [];
    const spoilt = floats.filter((view) => view.includes(Number.NaN));
    const bytes = new Uint8Array(spoilt.length > 0 ? buffer.slice(0) : buffer);
    for (const view of spoilt) bytes.set(withPlainNaNs(view), view.byteOffset);
    return bytes;
  }
}
