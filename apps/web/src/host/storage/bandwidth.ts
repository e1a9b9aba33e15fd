/** Fewer bytes than this measure the latency of a request, not the speed of the link. */
const LEAST_BYTES = 1024 * 1024;

/** How fast files have come, over the time in which any was on its way. */
export class Bandwidth {
  #bytes = 0;
  #busyMs = 0;
  #active = 0;
  #countedAtMs = 0;

  get bytesPerSecond(): number | undefined {
    if (this.#bytes < LEAST_BYTES) return undefined;
    return Math.ceil((1000 * this.#bytes) / Math.max(1, this.#busyMs));
  }

  async time(download: () => Promise<Blob>): Promise<Blob> {
    this.#count(1);
    const file = await download().finally(() => this.#count(-1));
    this.#bytes += file.size;
    return file;
  }

  #count(change: 1 | -1): void {
    const nowMs = performance.now();
    if (this.#active > 0) this.#busyMs += nowMs - this.#countedAtMs;
    this.#countedAtMs = nowMs;
    this.#active += change;
  }
}
