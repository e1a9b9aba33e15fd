// A large checkpoint, as its changes from an earlier one:
//   length (4 bytes) | check (4) | each block's source (4 each) | the start | the new blocks
// Blocks are counted from the state's end, since what describes a state comes first and varies in length.
// The start is what lies before the first whole block.
const BLOCK_BYTES = 4096;
const HEAD_BYTES = 8;
/** Any other source says how far away the earlier state has an equal block. Runs of those compress well. */
const NEW = 2 ** 30;
const KEY_STRIDE = 68;
/** A patch gives the page its turn after this many blocks. */
const BLOCKS_AT_ONCE = 4096;

class Blocks {
  readonly count: number;
  readonly start: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.count = Math.floor(bytes.length / BLOCK_BYTES);
    this.start = bytes.length % BLOCK_BYTES;
    this.#bytes = bytes;
    this.#view = new DataView(
      bytes.buffer,
      bytes.byteOffset + this.start,
      this.count * BLOCK_BYTES,
    );
  }

  at(place: number): Uint8Array {
    const from = this.start + place * BLOCK_BYTES;
    return this.#bytes.subarray(from, from + BLOCK_BYTES);
  }

  /** Mixes every `stride`th byte's word into `sum`. */
  mix(place: number, sum: number, stride: number): number {
    let mixed = sum;
    for (let at = place * BLOCK_BYTES, end = at + BLOCK_BYTES; at < end; at += stride) {
      mixed = Math.imul(mixed ^ this.#view.getInt32(at, true), 0x9e37_79b1);
      mixed ^= mixed >>> 15;
    }
    return mixed;
  }

  equals(place: number, other: Blocks, otherPlace: number): boolean {
    if (otherPlace >= other.count) return false;
    const [ours, theirs] = [this.#view, other.#view];
    const shift = (otherPlace - place) * BLOCK_BYTES;
    for (let at = place * BLOCK_BYTES, end = at + BLOCK_BYTES; at < end; at += 4) {
      if (ours.getInt32(at, true) !== theirs.getInt32(at + shift, true)) return false;
    }
    return true;
  }
}

/** The patch, in pieces. `pause` is awaited now and then. */
export async function makePatch(
  earlier: Uint8Array,
  state: Uint8Array,
  pause: () => Promise<void>,
): Promise<Uint8Array[]> {
  const [base, blocks] = [new Blocks(earlier), new Blocks(state)];
  const byKey = new Map<number, number>();
  for (let place = base.count - 1; place >= 0; place--)
    byKey.set(base.mix(place, 0, KEY_STRIDE), place);
  const head = new DataView(new ArrayBuffer(HEAD_BYTES + 4 * blocks.count));
  const pieces = [new Uint8Array(head.buffer), state.subarray(0, blocks.start)];
  let check = 0;
  for (let place = 0, expected = 0; place < blocks.count; place++, expected++) {
    const isSame = (source: number): boolean => blocks.equals(place, base, source);
    const source = [expected, byKey.get(blocks.mix(place, 0, KEY_STRIDE)) ?? NEW].find(isSame);
    head.setInt32(HEAD_BYTES + 4 * place, source === undefined ? NEW : source - place);
    if (source === undefined) pieces.push(blocks.at(place));
    else [expected, check] = [source, base.mix(source, check, 4)];
    if (place % BLOCKS_AT_ONCE === 0) await pause();
  }
  head.setUint32(0, state.length);
  head.setInt32(4, check);
  return pieces;
}

/** Undefined if the patch is damaged, was made from another state, or gives more than `limitBytes`. */
export function applyPatch(
  earlier: Uint8Array,
  patch: Uint8Array,
  limitBytes: number,
): Uint8Array | undefined {
  if (patch.length < HEAD_BYTES) return undefined;
  const head = new DataView(patch.buffer, patch.byteOffset, patch.length);
  const sizeBytes = head.getUint32(0);
  let at = HEAD_BYTES + 4 * Math.floor(sizeBytes / BLOCK_BYTES);
  if (sizeBytes > limitBytes || at > patch.length) return undefined;
  const take = (count: number): Uint8Array => {
    at += count;
    return patch.subarray(at - count, at);
  };
  const state = new Uint8Array(sizeBytes);
  const [base, blocks] = [new Blocks(earlier), new Blocks(state)];
  state.set(take(blocks.start));
  let check = 0;
  for (let place = 0; place < blocks.count; place++) {
    const distance = head.getInt32(HEAD_BYTES + 4 * place);
    const source = place + distance;
    if (distance !== NEW && (source < 0 || source >= base.count)) return undefined;
    blocks.at(place).set(distance === NEW ? take(BLOCK_BYTES) : base.at(source));
    if (distance !== NEW) check = base.mix(source, check, 4);
  }
  return at === patch.length && check === head.getInt32(4) ? state : undefined;
}
