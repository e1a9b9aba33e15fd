import { setTimeout as sleep } from 'node:timers/promises';
import type { Lease, Report, SyncReply } from '../packages/core/src/index.ts';
import type { Dice } from './dice.ts';
import { send } from './network.ts';
import { type RunState, STEPS } from './run-state.ts';

export type Vice =
  'none' | 'trusted' | 'vanishes' | 'leaves' | 'stalls' | 'fails' | 'lies' | 'poisons' | 'broken';

interface Work {
  lease: Lease;
  step: number;
  sum: number;
  /** Null until its checkpoint has been fetched. */
  startedAtMs: number | null;
}

const CORES = 4;
/** Tasks finished between two syncs. It makes a full run last through its kills. */
const PACE = 12;
let lies = 0;

/** Speaks the host's protocol for one visit, with one vice. */
export class FaultyHost {
  readonly #held = new Map<string, Work>();
  readonly #outbox = new Map<string, Report>();
  readonly #headers: Record<string, string>;
  readonly #run: RunState;
  readonly #dice: Dice;
  readonly #vice: Vice;

  constructor(run: RunState, dice: Dice, vice: Vice, network: number) {
    this.#run = run;
    this.#dice = dice;
    this.#vice = vice;
    this.#headers = { 'content-type': 'application/json', 'x-forwarded-for': `10.0.${network}.1` };
  }

  async visit(): Promise<void> {
    const registration = await this.#insist('POST', '/hosts');
    if (!registration) return;
    const { hostId, token } = JSON.parse(registration);
    this.#headers.authorization = `Bearer ${token}`;
    if (this.#vice === 'trusted') await this.#beTrusted(hostId);
    if (this.#vice !== 'lies' && this.#vice !== 'poisons') this.#run.honestHosts.add(hostId);

    for (let round = 0; !this.#run.over; round++) {
      await this.#sync();
      if (this.#held.size > 0 && this.#dice.chance(0.1) && (await this.#walksOut())) return;
      for (const work of [...this.#held.values()].slice(0, PACE)) await this.#finish(work);
      // A caught host gets little work, so it comes back under a new name.
      if (round > 20 && ['lies', 'fails', 'broken'].includes(this.#vice)) return;
      await sleep(this.#dice.between(10, 60));
    }
  }

  /** It stands in for the referee, without which strangers' votes count for nothing. */
  async #beTrusted(hostId: number): Promise<void> {
    const own = this.#headers.authorization as string;
    this.#headers.authorization = `Bearer ${this.#run.token}`;
    await this.#insist('PUT', `/hosts/${hostId}/trust`, JSON.stringify({ trusted: true }));
    this.#headers.authorization = own;
  }

  async #walksOut(): Promise<boolean> {
    if (this.#run.healed || ['none', 'trusted', 'fails', 'lies', 'broken'].includes(this.#vice))
      return false;
    this.#run.count(`a host ${this.#vice}`);
    for (const work of [...this.#held.values()].slice(0, CORES)) {
      await this.#advance(work, STEPS - 1);
      const sum = work.sum + (this.#vice === 'poisons' ? this.#lie() : 0);
      const path = `/host/attempts/${work.lease.attemptId}/checkpoint?step=${work.step}`;
      await this.#insist('PUT', path, JSON.stringify({ step: work.step, sum }));
    }
    if (this.#vice === 'stalls') {
      await sleep(this.#dice.between(2_000, 20_000), undefined, { ref: false });
      return false;
    }
    if (this.#vice !== 'vanishes') await this.#insist('POST', '/host/leave');
    return true;
  }

  /** No two lies, nor sums of a few, are alike or within the tolerance of each other. */
  #lie(): number {
    this.#run.count('lies');
    return ++lies * 1000 + this.#dice.between(1, 999_999) / 1e6;
  }

  async #advance(work: Work, toStep: number): Promise<void> {
    const { attemptId, checkpoint, input } = work.lease;
    if (checkpoint && work.startedAtMs === null) {
      const saved = await this.#insist('GET', `/host/attempts/${attemptId}/checkpoint`);
      if (saved) this.#run.count('checkpoints continued');
      Object.assign(work, saved && JSON.parse(saved));
    }
    work.startedAtMs ??= Date.now();
    while (work.step < toStep) work.sum += JSON.parse(input).n + ++work.step;
  }

  async #finish(work: Work): Promise<void> {
    await this.#advance(work, STEPS);
    const ran = { attemptId: work.lease.attemptId, computeMs: 200 };
    const misbehaves = !this.#run.healed && this.#dice.chance(0.5);
    if (this.#vice === 'broken') {
      this.#run.count('errors of broken hosts');
      const error = { message: 'Cross-origin script load denied' };
      this.#outbox.set(ran.attemptId, { ...ran, outcome: 'error', error });
    } else if (
      misbehaves &&
      this.#vice === 'fails' &&
      !this.#run.failedOnce.has(work.lease.index)
    ) {
      // Errors on several sound hosts would rightly fail a task, so each gets at most one.
      this.#run.failedOnce.add(work.lease.index);
      this.#run.count('errors');
      this.#outbox.set(ran.attemptId, { ...ran, outcome: 'error', error: { message: 'it broke' } });
    } else {
      const sum = work.sum + (misbehaves && this.#vice === 'lies' ? this.#lie() : 0);
      this.#outbox.set(ran.attemptId, { ...ran, outcome: 'result', output: String(sum) });
    }
    this.#held.delete(ran.attemptId);
  }

  async #sync(): Promise<void> {
    const holding = [...this.#held.keys()].map((attemptId) => ({ attemptId }));
    const reports = [...this.#outbox.values()];
    const request = { cores: CORES, benchmark: 1, holding, reports, wait: holding.length === 0 };
    const text = await this.#insist('POST', '/host/sync', JSON.stringify(request));
    if (!text) return;
    const reply: SyncReply = JSON.parse(text);
    for (const id of reply.acknowledged) {
      const report = this.#outbox.get(id);
      if (report?.outcome === 'result') this.#run.acknowledged.set(id, report.output);
      this.#outbox.delete(id);
    }
    for (const id of reply.revoked) this.#held.delete(id);
    for (const lease of reply.leases) {
      if (this.#run.acknowledged.has(lease.attemptId)) {
        this.#run.problems.push(`attempt ${lease.attemptId}: leased again after its result`);
      }
      this.#held.set(lease.attemptId, { lease, step: 0, sum: 0, startedAtMs: null });
    }
  }

  /** Tries until the server answers. Resolves to nothing on a 404, or when the run is over. */
  async #insist(method: string, path: string, body?: string): Promise<string | undefined> {
    while (!this.#run.over) {
      const reply = await send(this.#run, this.#dice, path, {
        method,
        headers: this.#headers,
        body,
      });
      if (reply && reply.status < 300) return reply.text;
      if (reply?.status === 404 && method === 'GET') break;
      if (reply) throw new Error(`${method} ${path}: ${reply.status} ${reply.text}`);
      await sleep(this.#dice.between(50, 400));
    }
    return undefined;
  }
}
