import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseWfFormat } from '../packages/scheduler/src/index.ts';
import { plansTable } from './workflows/plans.ts';
import { runsTable } from './workflows/runs.ts';

const DATA = '../shared/data/workflows';

export default async function workflows(): Promise<string> {
  if (!existsSync(DATA)) return `Skipped: ${DATA} is absent.`;
  const recorded = new Map(
    readdirSync(DATA).map((file) => [
      file.split('-')[0] ?? file,
      parseWfFormat(JSON.parse(readFileSync(`${DATA}/${file}`, 'utf8')), file),
    ]),
  );
  return `${plansTable(recorded)}\n\n${runsTable(recorded)}`;
}
