/**
 * Notices that requests go unanswered, long before they are given up. A request that is aborted for
 * another does not start the wait afresh.
 */
export class Silence {
  readonly #onChange: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #isLong = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isLong(): boolean {
    return this.#isLong;
  }

  async during<Reply>(
    reply: Promise<Reply>,
    patienceMs: number,
    abort: AbortSignal,
  ): Promise<Reply> {
    this.#timer ??= setTimeout(() => this.#become(true), patienceMs);
    try {
      return await reply;
    } finally {
      if (!abort.aborted) this.end();
    }
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isLong) this.#become(false);
  }

  #become(isLong: boolean): void {
    this.#isLong = isLong;
    this.#onChange();
  }
}
