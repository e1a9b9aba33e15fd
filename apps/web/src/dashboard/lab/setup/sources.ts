import stringify from 'json-stringify-pretty-compact';
import badApples from '../../../../../../examples/scenarios/bad-apples.json?raw';
import bigSweep from '../../../../../../examples/scenarios/big-sweep.json?raw';
import lectureHall from '../../../../../../examples/scenarios/lecture-hall.json?raw';
import passersBy from '../../../../../../examples/scenarios/passers-by.json?raw';
import threeLabs from '../../../../../../examples/scenarios/three-labs.json?raw';

/** A scenario to start from, as the text of its file. */
export interface Source {
  name: string;
  text: string;
}

export function sourceOf(scenario: { name?: string }): Source {
  return { name: scenario.name ?? 'Unnamed', text: stringify(scenario) };
}

export const examples: Source[] = [lectureHall, passersBy, badApples, bigSweep, threeLabs].map(
  (text) => sourceOf(JSON.parse(text)),
);
