/** One timer. A host with short tasks asks for the same time after each, which then costs nothing. */
export class Alarm {
  readonly #ring: () => void;
  #atMs?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** `atMs` is by `performance.now()`, and replaces any earlier time. */
  set(atMs: number): void {
    if (atMs === this.#atMs) return;
    this.clear();
    this.#atMs = atMs;
    this.#timer = setTimeout(
      () => {
        this.#atMs = undefined;
        this.#ring();
      },
      Math.ceil(atMs - performance.now()),
    );
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#atMs = undefined;
  }
}
