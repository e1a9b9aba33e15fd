// The planners on Braun's matrices, beside the reference makespans and the best known schedules.
import { existsSync, readFileSync } from 'node:fs';
import { readEtcMatrix } from '../apps/cli/src/planning/etc-matrix.ts';
import { planMatrix, plannerNamed } from '../apps/cli/src/planning/plan-matrix.ts';

const DATA = '../shared/data';
const PUBLISHED = ['olb', 'met', 'mct', 'min-min', 'max-min', 'sufferage', 'sort-median'];
const SECONDS = 5;
const TARGET_PERCENT = 2;

export default async function (): Promise<string> {
  if (!existsSync(`${DATA}/braun`)) return `Skipped: ${DATA}/braun is absent.`;
  const references = readFileSync(`${DATA}/SOURCES.md`, 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('| u_'))
    .map((line) => line.split(/[|\s]+/).filter(Boolean));

  const rows = [
    [
      'matrix',
      ...PUBLISHED,
      'equal to the reference',
      `refine, ${SECONDS} s`,
      'best known',
      `over it (target ${TARGET_PERCENT}%)`,
    ],
  ];
  for (const [name = '', ...values] of references) {
    const matrix = await readEtcMatrix({ name, path: `${DATA}/braun/${name}` });
    const makespanOf = (policy: string): string =>
      planMatrix(matrix, plannerNamed(policy, SECONDS, 0)).makespan.toFixed(1);
    const published = PUBLISHED.map(makespanOf);
    const equal = published.filter((makespan, at) => makespan === values[at]).length;
    const refined = makespanOf('refine');
    const bestKnown = values.at(-1) ?? '';
    const percent = 100 * (Number(refined) / Number(bestKnown) - 1);
    const over = `${percent.toFixed(2)}%${percent > TARGET_PERCENT ? ' (missed)' : ''}`;
    rows.push([name, ...published, `${equal} of ${PUBLISHED.length}`, refined, bestKnown, over]);
  }
  rows.splice(1, 0, rows[0]?.map(() => '---') ?? []);
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
