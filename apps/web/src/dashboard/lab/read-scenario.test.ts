import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readScenario } from './read-scenario.ts';

const EXAMPLES = new URL('../../../../../examples/scenarios/', import.meta.url);
const SOUND = { tasks: { count: 1, seconds: 1 }, hosts: [{ count: 1 }] };
const server = (scenario: object) => ({ name: 'lab', scenario });

test.for(readdirSync(EXAMPLES).filter((name) => name.endsWith('.json')))(
  'the Lab accepts %s',
  (name) => {
    const { scenario, problem } = readScenario(readFileSync(new URL(name, EXAMPLES), 'utf8'));
    expect(problem).toBeUndefined();
    expect(scenario).toBeDefined();
  },
);

test.for([
  [{ hosts: SOUND.hosts }, 'tasks: must be given'],
  [{ ...SOUND, hosts: [{ count: 1, fails: 3 }] }, 'hosts.0.fails: must be at most 1'],
  [{ ...SOUND, hosts: [{ count: '2' }] }, 'hosts.0.count: must be a number'],
  [{ ...SOUND, hosts: [{ count: 1, sped: 2 }] }, 'hosts.0: has no field "sped"'],
  [{ ...SOUND, tasks: { count: 1, seconds: 'long' } }, 'tasks.seconds: expected a number'],
  [{ ...SOUND, changes: [{ paused: true }] }, 'changes.0.at: must be given'],
  [
    { ...SOUND, hosts: [{ count: 1, changes: [{ at: 1, pool: 'lab' }] }] },
    'hosts.0.changes.0.pool: "lab" has no price',
  ],
  [{ servers: [server(SOUND)] }, 'servers: must have at least 2 items'],
  [{ servers: [server(SOUND), server({})] }, 'servers.1.scenario.tasks: must be given'],
  [[], 'It must be an object'],
] as const)('%j is refused in plain words', ([file, words]) => {
  expect(readScenario(JSON.stringify(file)).problem).toContain(words);
});

test("the Lab's limit counts the tasks of all servers", () => {
  const large = server({ ...SOUND, tasks: { count: 600_000, seconds: 1 } });
  const { problem } = readScenario(JSON.stringify({ servers: [large, large] }));
  expect(problem).toContain('at most 1,000,000 tasks');
});
