// Dynamic FPLTF: FPLTF on times stretched by each machine's measured load. With no measurements it
// is FPLTF.
import { fpltf } from './fpltf.ts';
import type { Planner } from './problem.ts';

export const dynamicFpltf: Planner = ({ expected, ready, slowdown }) =>
  fpltf({
    expected: slowdown
      ? expected.map((times) => times.map((time, machine) => time * (slowdown[machine] ?? 1)))
      : expected,
    ready,
  });
