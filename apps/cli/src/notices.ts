// What the server says of a bag, with the links and commands that only this side knows.

import type { Client } from '@tabgrid/client/connection';
import type { BagStatus } from '@tabgrid/core';

type Notice = BagStatus['notices'][number];

const ABOUT_BUDGET = ['needs-budget', 'budget-short', 'budget-spent'];

/** How this program was started: a checkout has no `tabgrid` on the PATH. */
function programName(): string {
  const script = process.argv[1] ?? '';
  if (!script.endsWith('.js')) return 'tabgrid';
  return `node ${/^[\w./-]+$/.test(script) ? script : `"${script}"`}`;
}

export function callsForHost({ kind }: Notice): boolean {
  return ['no-hosts', 'needs-volunteer', 'erring'].includes(kind);
}

/** The first project's page is at the server's root. It is named `main` unless someone has renamed it. */
export function waysOut(client: Client, project = 'main'): string {
  const { url } = client.target();
  const token = client.tokenWasTyped ? ' --token YOUR_TOKEN' : '';
  return [
    `  Share the volunteer link:  ${url}/${project === 'main' ? '' : `p/${project}`}`,
    `  Or compute in your browser, from the dashboard:  ${url}/dashboard`,
    '  Or lend this machine, signed in, so that its results need no second vote:',
    `    ${programName()} host ${url}${token}`,
  ].join('\n');
}

export function noticeText(client: Client, bag: BagStatus, notice: Notice): string {
  if (callsForHost(notice)) return `${notice.message}\n${waysOut(client, bag.project)}`;
  if (ABOUT_BUDGET.includes(notice.kind)) {
    return `${notice.message} \`tabgrid budget ${bag.id} AMOUNT\` sets the budget.`;
  }
  if (notice.kind !== 'recalled' || bag.changed === 0) return notice.message;
  return `${notice.message} \`tabgrid status ${bag.id} --changed\` lists every changed row.`;
}
