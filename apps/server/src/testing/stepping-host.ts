import { createHash } from 'node:crypto';
import { CANONICAL_VERSION, type Lease, type Report, UNHASHED_BYTES } from '@tabgrid/core';
import type { ScriptedHost } from './scripted-host.ts';
import type { World } from './world.ts';

export interface Conduct {
  /** What a state holds, and what the app makes of one. By default both are the sum. */
  save?(sum: number, step: number): unknown;
  restore?(saved): number;
  /** What it adds to each state that it uploads. */
  poison?: number;
}

const STEPS_PER_TURN = 10;
export const TURN_MS = 4_000;
export const sumTo = (steps: number) => (steps * (steps + 1)) / 2;

/** Runs an app that adds up its steps, `n` of them and ten in each turn, as a page would. */
export class SteppingHost {
  readonly host: ScriptedHost;
  conduct: Conduct;
  readonly #world: World;
  #run?: {
    lease: Lease;
    step: number;
    sum: number;
    computeMs: number;
    reached;
    resumedAt?: number;
  };

  constructor(world: World, host: ScriptedHost, conduct: Conduct = {}) {
    this.#world = world;
    this.host = host;
    this.conduct = conduct;
  }

  async turn() {
    const { host } = this;
    const [lease] = host.held;
    if (!lease) return void (await host.sync());
    if (this.#run?.lease !== lease) await this.#begin(lease);
    const run = this.#run as NonNullable<typeof this.run>;
    const last = JSON.parse(lease.input).n;
    for (
      let steps = 0;
      steps < STEPS_PER_TURN && run.step < last && run.step !== lease.toStep;
      steps++
    ) {
      run.sum += ++run.step;
      run.computeMs += TURN_MS / STEPS_PER_TURN;
      if (!lease.marks?.includes(run.step)) continue;
      const hash = createHash('sha256').update(this.#state(run.sum)).digest('hex');
      run.reached.push({ step: run.step, hash, computeMs: run.computeMs });
    }
    const { step, sum, computeMs, resumedAt } = run;
    const ran = {
      attemptId: lease.attemptId,
      computeMs,
      resumedAt,
      reached: lease.marks && run.reached,
    };
    if (step === last)
      return void (await host.sync([{ ...ran, outcome: 'result', output: String(sum) }]));
    const header = String.fromCharCode(CANONICAL_VERSION).padEnd(UNHASHED_BYTES, String(host.id));
    await this.#world.call(
      `/host/attempts/${lease.attemptId}/checkpoint?step=${step}&computeMs=${computeMs}`,
      {
        method: 'PUT',
        body: header + this.#state(sum + (this.conduct.poison ?? 0)),
        token: host.token,
      },
    );
    host.running = { ...ran, step };
    const reports: Report[] = step === lease.toStep ? [{ ...ran, outcome: 'released' }] : [];
    await host.sync(reports);
  }

  get run() {
    return this.#run;
  }

  #state(sum: number) {
    const step = this.#run?.step ?? 0;
    return JSON.stringify([step, this.conduct.save?.(sum, step) ?? sum]);
  }

  async #begin(lease: Lease) {
    this.host.running = undefined;
    const text = lease.checkpoint && (await this.host.restore(lease));
    const [step, saved] = text ? JSON.parse(text.slice(UNHASHED_BYTES)) : [0];
    const sum = text ? (this.conduct.restore?.(saved) ?? saved) : 0;
    this.#run = { lease, step, sum, computeMs: 0, reached: [], resumedAt: text ? step : undefined };
  }
}
