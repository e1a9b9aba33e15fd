import { expect, test, vi } from 'vitest';
import { Runner } from './runner.ts';

const workers = vi.hoisted(() => []);

vi.mock('./awake-clock.ts', () => ({ awakeMs: () => 0, onTick: () => () => {} }));
vi.mock('./sandbox.ts', () => ({
  Sandbox: class {
    async spawn() {
      const worker = {
        port: {},
        indexes: [],
        answers: [],
        api: {
          load: async () => {},
          run: ({ index }) =>
            new Promise((resolve) => {
              worker.indexes.push(index);
              worker.answers.push(() => resolve(`${index}`));
            }),
        },
        throttle: async () => {},
        terminate: vi.fn(),
      };
      workers.push(worker);
      return worker;
    }
  },
}));

const limits = { logBytes: 100, outputBytes: 100, nestingDepth: 5 };
const bag = { id: 1, app: { hash: 'app' }, files: [], timeoutMs: 4000, limits };
const settle = () => new Promise((resolve) => setImmediate(resolve));

function answer(worker) {
  worker.answers.shift()();
  return settle();
}

/** One core with a long queue, once its worker has proved quick with task 0. */
async function quickCore() {
  workers.length = 0;
  const queue = Array.from({ length: 10 }, (_, index) => ({
    lease: { attemptId: `a${index}`, index, input: '0' },
    bag,
  }));
  const outputs = [];
  const runner = new Runner({
    files: { touch() {}, get: async () => new Blob() },
    allows: () => true,
    queue: () => queue,
    saved() {},
    undelivered() {},
    onTurnover() {},
    onEnd({ report }) {
      outputs.push(report.output);
      runner.run(queue.shift());
    },
  });
  runner.run(queue.shift());
  await settle();
  await answer(workers[0]);
  return outputs;
}

test('a quick worker always has its next task before it answers, and is sent each task once', async () => {
  const outputs = await quickCore();
  expect(workers[0].indexes).toEqual([0, 1, 2]);
  await answer(workers[0]);
  await answer(workers[0]);
  expect(workers.map(({ indexes }) => indexes)).toEqual([[0, 1, 2, 3, 4]]);
  expect(outputs).toEqual(['0', '1', '2']);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test('the task that was sent early to a spent worker starts over in a new one', async () => {
  const outputs = await quickCore();
  workers[0].port.onmessage({ data: { type: 'spent' } });
  await answer(workers[0]);
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  await answer(workers[1]);
  expect(workers[1].indexes[0]).toBe(2);
  expect(outputs).toEqual(['0', '1', '2']);
});
