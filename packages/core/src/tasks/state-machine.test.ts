import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as core from '../index.ts';

const TASKS = 3;
const GRAPHS = {
  bag: [[], [], []],
  chain: [[1], [2], []],
  fork: [[], [0], [0]],
  join: [[], [0], [0, 1]],
};
const HOSTS = 5;
/** At 3600 a second costs 1. */
const PRICES = [0, 0.37, 3600, 3600, 9000];

/** A ledger in memory, with a method for each thing that a host or a scientist can do. */
class Model implements core.Ledger {
  now = 1;
  rules = { ...core.defaultRules, ties: false };
  ids = 0;
  lies = 0;
  tookMs = 1000;
  readonly theBag: core.Bag;
  readonly tasks = Array.from({ length: TASKS }, (_, i) => core.newTask(1, i, 1 + i));
  readonly hosts: core.Host[] = [];
  readonly owners: core.Owner[] = [];
  readonly caught = new Set<core.Owner>();
  readonly news: core.News[] = [];
  readonly poisoned = new Set<string | undefined>();

  constructor(verify: string, proven: number, parents: number[][]) {
    const settings = { id: 1, policy: 'wqr', verify, errorTarget: 0.01, timeoutMs: 1e6 };
    this.theBag = core.newBag({ ...settings, total: TASKS, totalCost: 6 });
    for (const [i, { node }] of core.placeTasks(parents, [1, 2, 3], String).entries())
      Object.assign(this.tasks[i], core.startOf(node, parents[i]));
    this.theBag.blocked = parents.filter((own) => own.length > 0).length;
    for (let id = 0; id < HOSTS; id++) this.join(id < proven ? 50 : 0);
  }

  bag = () => this.theBag;
  host = (id: number) => this.hosts[id];
  project = core.newProject;
  owner = (id: number) => this.owners[id];
  newId = () => String(this.ids++).padStart(6, '0');
  random = () => 0.5;
  recall = (owner: core.Owner) => void this.caught.add(owner);
  announce = (news: core.News) => void this.news.push(news);
  touch() {}

  commit() {
    for (const news of this.news)
      for (const index of news.parent.node.children) core.hearParent(this, this.tasks[index], news);
    this.news.length = 0;
  }

  join(passes = 0) {
    const id = this.hosts.length;
    this.owners.push({ ...core.newOwner(id), passes });
    this.hosts.push(core.newHost(id, id));
    return this.hosts[id];
  }

  get claims() {
    return this.tasks.flatMap((task) => task.attempts.map((attempt) => ({ task, attempt })));
  }

  greet(host: core.Host) {
    core.renewLease(this, host, {
      cores: 2,
      benchmark: 1,
      network: `${host.id % 2}`,
      trusted: host.trusted,
    });
  }

  lease(task: core.Task, host: core.Host, copy: boolean) {
    this.greet(host);
    if (this.theBag.state !== 'running') return;
    const crowd = this.hosts.filter((each) => each.leaseUntil !== null);
    const race = copy ? core.racesOf(task)[0]?.ballot : undefined;
    const opening = core.openingFor(this, task, host, crowd, race);
    return opening && core.lease(this, task, host, opening);
  }

  /** The right answer is 0, and every wrong one differs. A trusted host does not lie. */
  report(claim: core.Claim, lie: boolean) {
    const { attempt } = claim;
    const wrong =
      (lie && !this.host(attempt.hostId).trusted) || this.poisoned.has(attempt.start?.id);
    core.hearResult(this, claim, this.tookMs, wrong ? ++this.lies : 0);
    for (const owner of this.caught)
      for (const task of this.tasks) core.recallTask(this, task, owner);
    this.caught.clear();
    this.commit();
  }

  depart(host: core.Host) {
    core.depart(
      this,
      host,
      this.claims.filter(({ attempt }) => attempt.hostId === host.id),
      'lost',
    );
  }

  act(action: core.BagAction) {
    if (['pause', 'resume'].includes(action) && this.theBag.state === 'cancelled') return;
    core.actOnBag(this, this.theBag, action);
    for (const task of this.tasks) {
      if (this.theBag.state !== 'running') core.haltTask(this, task);
      if (action === 'retry') core.retryTask(this, task);
    }
    this.commit();
  }

  rebudget(budget: number) {
    try {
      core.setBudget(this.theBag, budget);
    } catch (error) {
      if (!(error instanceof core.Refusal)) throw error;
    }
  }

  /** Any attempt may speak at any time, however long ago it ended. */
  apply({ kind, a, b, flag }) {
    this.now += 1000;
    const host = this.hosts[b % HOSTS];
    const claim = this.claims.at(-1 - (a % 6));
    if (kind === 'lease') this.lease(this.tasks[a % TASKS], host, flag);
    else if (kind === 'depart') this.depart(host);
    else if (kind === 'act') this.act(core.BagAction.options[a % 4]);
    else if (kind === 'price') host.price = PRICES[a % PRICES.length];
    else if (kind === 'budget') this.rebudget(9 + a / 3);
    else if (!claim) return;
    else if (kind === 'result') this.report(claim, flag);
    else if (kind === 'error') core.hearError(this, claim, this.tookMs);
    else if (kind === 'release') core.endAttempt(this, claim, 'released');
    else if (kind === 'hold') {
      this.greet(this.host(claim.attempt.hostId));
      core.hearHolding(this, claim, { computeMs: flag ? 1000 * a : a, step: b });
    } else {
      const kept = core.hearCheckpoint(this, claim, { step: 1 + b });
      const lie = flag && !this.host(claim.attempt.hostId).trusted;
      if (kept && (lie || this.poisoned.has(claim.attempt.start?.id))) this.poisoned.add(kept.id);
    }
  }

  get violations() {
    return [
      ...this.tasks.flatMap((task) => core.taskViolations(this, task)),
      ...core.bagViolations(this.theBag, this.tasks),
      ...core.ownerViolations(this.owners, this.tasks),
    ];
  }
}

const WEIGHTS = {
  lease: 8,
  result: 5,
  checkpoint: 5,
  hold: 2,
  error: 2,
  release: 2,
  depart: 2,
  act: 1,
  price: 1,
  budget: 1,
};
const event = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind)),
  ),
  a: fc.nat(59),
  b: fc.nat(59),
  flag: fc.boolean(),
});
const history = fc.array(event, { maxLength: 120, size: 'max' });
const graph = fc.constantFrom(GRAPHS.bag, ...Object.values(GRAPHS));

test.for(['none', 'adaptive', 'quorum:2', 'quorum:3'])(
  'under %s no order of events breaks an invariant, and honest newcomers can always finish the bag',
  (verify) => {
    const property = fc.property(
      history,
      fc.nat(2),
      fc.boolean(),
      graph,
      (events, proven, trusted, parents) => {
        const model = new Model(verify, proven, parents);
        model.hosts[HOSTS - 1].trusted = trusted;
        for (const each of events) {
          model.apply(each);
          model.commit();
          expect(model.violations).toEqual([]);
        }

        for (const host of model.hosts) model.depart(host);
        for (let round = 0; round < 12 * TASKS; round++) {
          model.act('retry');
          model.act('resume');
          const host = model.join();
          for (const task of model.tasks) {
            const attempt = model.lease(task, host, false);
            if (attempt) model.report({ task, attempt }, false);
          }
        }
        expect(model.violations).toEqual([]);
        expect(model.theBag.done).toBe(TASKS);

        const checked = model.claims.filter(
          ({ task, attempt }) => task.decidedBy === attempt.id && !task.unchecked,
        );
        if (verify !== 'none')
          expect(checked.filter(({ attempt }) => attempt.answer !== 0)).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 400 });
  },
);

test.for(['none', 'adaptive', 'quorum:3'])(
  'under %s no order of events overspends a budget or bills for time that was not worked',
  (verify) => {
    let tight = 0;
    const property = fc.property(
      history,
      fc.integer({ min: 9, max: 30 }),
      graph,
      (events, budget, parents) => {
        const model = new Model(verify, 1, parents);
        for (const host of model.hosts) host.price = PRICES[host.id];
        model.rebudget(budget);
        for (const each of events) {
          // Long enough for a host to claim far more than was reserved.
          model.now += 60_000;
          model.tookMs = 200 * each.a;
          model.apply(each);
          const billed = model.claims.map(({ attempt }) => attempt).filter(({ bill }) => bill);
          const owed = billed.reduce(
            (sum, { bill }) => sum + bill.spentNanos + bill.reservedNanos,
            0,
          );
          const overbilled = billed.filter(
            ({ bill, computeMs }) => bill.spentNanos > (bill.price * computeMs) / 0.0036 + 1,
          );
          expect([...overbilled, ...model.violations]).toEqual([]);
          expect(owed).toBeLessThanOrEqual(model.theBag.budgetNanos);
          tight += Number(owed > 0 && owed === model.theBag.budgetNanos);
        }
        model.act('cancel');
        expect(model.theBag.reservedNanos).toBe(0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 150 });
    // The histories do reach the limit.
    expect(tight).toBeGreaterThan(20);
  },
);
