// What an action that cannot be undone will do, in the words that the dashboard and the command share.
import type { BanEffect } from './protocol/host-list.ts';
import type { ProjectContents } from './protocol/projects.ts';
import { countOf } from './words.ts';

type Bags = BanEffect['bags'];

const LISTED_BAGS = 8;

const rowsIn = (bags: Bags): string =>
  countOf(
    bags.reduce((sum, { rows }) => sum + rows, 0),
    'row',
  );

function listOf(bags: Bags): string[] {
  const rest = bags.slice(LISTED_BAGS);
  const lines = bags.slice(0, LISTED_BAGS).map(({ id, name, rows, verified, held }) => {
    const delay = verified && held ? `, once the bag is no longer ${held}` : '';
    return `• Bag ${id}, ${name}: ${countOf(rows, 'row')}${delay}`;
  });
  if (rest.length > 0) lines.push(`• ${countOf(rest.length, 'older bag')}: ${rowsIn(rest)}`);
  return lines;
}

export function describeBan({ hostIds, leased, bags }: BanEffect): string[] {
  const verified = bags.filter((bag) => bag.verified);
  const unverified = bags.filter((bag) => !bag.verified);
  const hosts = `${hostIds.length === 1 ? 'host' : 'hosts'} ${hostIds.join(', ')}`;
  const lines = [
    `The ban stops ${hosts}, ends any trust, and takes back ${countOf(leased, 'task')} in hand.`,
  ];
  if (verified.length === 0) lines.push('No accepted row will run again.');
  else {
    lines.push(
      `Up to ${rowsIn(verified)} will run again. A row that has enough other votes is kept.`,
      ...listOf(verified),
    );
  }
  if (unverified.length > 0) {
    lines.push(
      `The ban leaves ${rowsIn(unverified)} of this owner's accepted, in bags with no verification. Clone such a bag to compute it anew.`,
      ...listOf(unverified),
    );
  }
  return lines;
}

export function describeDeletion({ bags, results, members, isFirst }: ProjectContents): string[] {
  return [
    bags === 0
      ? 'The project has no bags.'
      : `This clears ${countOf(bags, 'bag')} with ${countOf(results, 'result')} for good, counting recently deleted bags. Download what you need first.`,
    'Its volunteer page, embed, webhook and open invitations stop working. Volunteers keep their credit.',
    ...(members > 0
      ? [`It ends the role of ${countOf(members, 'account')}. No account is removed.`]
      : []),
    ...(isFirst ? ["The server's front page will show the next oldest project."] : []),
  ];
}
