import type { PolicyInfo } from '@tabgrid/core';
import { policies, policyFor } from '@tabgrid/scheduler';
import { BOINC_LIKE } from '@tabgrid/simulator';
import { print, say, writeData } from '../terminal.ts';

export async function listPolicies(flags: { json?: boolean }): Promise<void> {
  const listed: PolicyInfo[] = policies.map(({ name, summary }) => ({ name, summary }));
  if (flags.json) return writeData(`${JSON.stringify(listed)}\n`);

  const width = Math.max(...listed.map(({ name }) => name.length));
  for (const { name, summary } of listed) print(`${name.padEnd(width)}  ${summary}`);
  say(
    `\nChoose one with --policy. The default is ${policyFor({})}, and fcfs is another name for wq.\n` +
      `${BOINC_LIKE} is a baseline for \`tabgrid simulate\` only.`,
  );
}
