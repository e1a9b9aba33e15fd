// What this browser has shown that it cannot do. The server is told, and so is the volunteer.
import { type BagBrief, RUNTIME_NAMES, RUNTIMES, type RuntimeId, runtimeIdOf } from '@tabgrid/core';

type Ability = RuntimeId | 'webgpu';

/** A fault may pass, as a want of memory does. The wait for another try doubles up to a day. */
const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 86_400_000;
const REASON_LENGTH = 300;

const all = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Trouble that is this host's own, so that its task is given back and does not fail. */
export class HostFault extends Error {}

export class Faults {
  readonly #now: () => number;
  readonly #found = new Map<Ability, { why: string; waitMs: number; untilMs: number }>();

  constructor(now: () => number) {
    this.#now = now;
  }

  add(ability: Ability, why: string): void {
    // Each core reports the same fault, and only the first report counts.
    if (this.has(ability)) return;
    const last = this.#found.get(ability);
    const recurs = last && this.#now() < last.untilMs + LONGEST_WAIT_MS;
    const waitMs = recurs ? Math.min(2 * last.waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
    const untilMs = this.#now() + waitMs;
    this.#found.set(ability, {
      why: why.slice(0, REASON_LENGTH).replace(/\.$/, ''),
      waitMs,
      untilMs,
    });
  }

  has(ability: Ability): boolean {
    return this.#now() < (this.#found.get(ability)?.untilMs ?? -Infinity);
  }

  bars({ files, webgpu }: BagBrief): boolean {
    if (this.#found.size === 0) return false;
    return this.has(runtimeIdOf(files)) || (webgpu === true && this.has('webgpu'));
  }

  /** In words for the volunteer. */
  get problem(): string | undefined {
    const whyOf = (ability: Ability): string | undefined => this.#found.get(ability)?.why;
    const failed = RUNTIMES.filter((runtime) => this.has(runtime));
    const sentences = [...new Set(failed.map(whyOf))].map((why) => {
      const names = failed.filter((each) => whyOf(each) === why).map((each) => RUNTIME_NAMES[each]);
      return `This browser cannot run ${all.format(names)} tasks, so it is given none (${why}).`;
    });
    if (this.has('webgpu')) {
      sentences.push('The graphics processor stopped working, so it is not lent for a while.');
    }
    return sentences.join(' ') || undefined;
  }
}

export const faults = new Faults(() => performance.now());
