import { expect, test } from 'vitest';
import { policyNamed } from '../registry.ts';
import { Stage } from '../testing/stage.ts';
import { DEFAULT_WAGE, quotePools } from './cost-model.ts';
import { marketOf } from './market.ts';

const HOUR = 3600;

/** The paper's job: a day on 64 nodes of Pleiades, free in a day, or on 32 of Mizar, free in an hour. */
function paper(policy, { waits = true } = {}) {
  const costs = Array(64).fill((24 * HOUR) / 10);
  return new Stage(policy, costs, [
    { pool: 'pleiades', price: 0.5, cores: 64, busySeconds: waits ? 24 * HOUR : 0 },
    { pool: 'mizar', price: 2.5, cores: 32, benchmark: 2, busySeconds: waits ? HOUR : 0 },
  ]);
}

const situationOf = (stage) => ({ ledger: stage, bag: stage.bag(), crowd: stage.hosts });
const hired = (stage) => {
  const { admits } = policyNamed(stage.bag().policy);
  const at = situationOf(stage);
  return stage.hosts.filter((host) => admits(stage.tasks[0], host, at)).map(({ pool }) => pool);
};

test("the paper's example costs 768 + 3,200 = 3,968 against 1,920 + 1,800 = 3,720", () => {
  const near = (value) => expect.closeTo(value, 1);
  expect(quotePools(marketOf(situationOf(paper('cost-model'))), DEFAULT_WAGE)).toMatchObject([
    { pool: 'pleiades', computing: near(768), waiting: near(3200), total: near(3968) },
    { pool: 'mizar', computing: near(1920), waiting: near(1800), total: near(3720) },
  ]);
});

test('the dearer pool is hired for its shorter queue, unless waiting is cheap or money short', () => {
  expect(hired(paper('cost-model'))).toEqual(['mizar']);
  // 7 hours are saved for 1,152, which is 164.57 an hour.
  expect(hired(paper('cost-model:165'))).toEqual(['mizar']);
  expect(hired(paper('cost-model:164'))).toEqual(['pleiades']);

  const poor = paper('cost-model');
  poor.bag().budgetNanos = 1900e9;
  expect(hired(poor)).toEqual(['pleiades']);
});

test('with no queues the cheaper pool gets every task', () => {
  const held = paper('cost-model', { waits: false }).ask(1, 0);
  expect(held.map((tasks) => tasks.length)).toEqual([64, 0]);
});

test.for(['cost-model:', 'cost-model:1.5', 'cost-model:200,0', 'cost-model:200,25'])(
  '%s is refused with the form to use',
  (name) => expect(() => policyNamed(name)).toThrow('Write cost-model:H or cost-model:H,D'),
);
