import { expect, test } from 'vitest';
import { Faults } from './faults.ts';

const MINUTE = 60_000;
const python = { files: [{ name: 'tabgrid:pyodide.mjs' }] };

test('a fault bars only the bags that need what failed', () => {
  const faults = new Faults(() => 0);
  const bags = [python, { files: [] }, { files: [], webgpu: true }];
  faults.add('python', 'Out of memory.');
  expect(bags.map((bag) => faults.bars(bag))).toEqual([true, false, false]);
  faults.add('webgpu', 'lost');
  expect(bags.map((bag) => faults.bars(bag))).toEqual([true, false, true]);
});

test('a fault that recurs is waited out for twice as long, however many cores meet it', () => {
  let nowMs = 0;
  const faults = new Faults(() => nowMs);
  for (const minutes of [1, 2, 4, 8]) {
    for (let core = 0; core < 4; core++) faults.add('python', 'Out of memory.');
    nowMs += minutes * MINUTE - 1;
    expect(faults.problem).toMatch(/cannot run Python tasks.*\(Out of memory\)/);
    nowMs++;
    expect([faults.bars(python), faults.problem]).toEqual([false, undefined]);
  }
});
