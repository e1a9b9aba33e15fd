// How many cores of each kind every bag has at one moment. This is what stride scheduling comes to
// over a few tasks' time: shares by tickets, and what one bag cannot use goes to the others.
import { group, range, sort, sum } from 'd3-array';

export interface Claimant {
  readonly projectId: number;
  readonly projectTickets: number;
  readonly tickets: number;
  /** The most cores that it can use: in all, and of each kind. */
  readonly mostCores: number;
  readonly mostOfKind: readonly number[];
  /** Cores that its running tasks keep, whatever its share. */
  readonly heldCores: number;
}

interface Vessel {
  readonly has: number;
  readonly room: number;
  readonly tickets: number;
}

/** Kinds are handed out a slice at a time, so that a small bag gets some of each. */
const MOST_SLICES = 8;
/** Bags times kinds times slices. With many bags, fewer slices keep a status quick. */
const MOST_POURS = 2_000;

/** Divides `amount` so that those who have least for each ticket are raised first. */
function pour(amount: number, vessels: readonly Vessel[]): number[] {
  const edges = vessels.flatMap(({ has, room, tickets }) =>
    room > 0
      ? [
          { level: has / tickets, tickets },
          { level: (has + room) / tickets, tickets: -tickets },
        ]
      : [],
  );
  let [left, level, rising] = [amount, 0, 0];
  for (const edge of edges.sort((a, b) => a.level - b.level)) {
    const taken = rising * (edge.level - level);
    if (taken > left) {
      level += left / rising;
      break;
    }
    [left, level, rising] = [left - taken, edge.level, rising + edge.tickets];
  }
  return vessels.map(({ has, room, tickets }) =>
    Math.max(0, Math.min(room, level * tickets - has)),
  );
}

/** For each claimant, its cores of each kind. `cores` has the size of each kind. */
export function allot(claimants: readonly Claimant[], cores: readonly number[]): number[][] {
  const free = [...cores];
  const accounts = claimants.map((claimant) => {
    const open = claimant.mostOfKind.map((most, kind) => Math.min(most, free[kind] ?? 0));
    const held = Math.min(1, Math.min(claimant.heldCores, claimant.mostCores) / (sum(open) || 1));
    const own = open.map((each) => held * each);
    for (const [kind, each] of own.entries()) free[kind] = (free[kind] ?? 0) - each;
    return { claimant, own, has: sum(own) };
  });
  const projects = [...group(accounts, ({ claimant }) => claimant.projectId).values()];
  const takers = (kind: number): number =>
    sum(claimants, (c) => Math.sign(c.mostOfKind[kind] ?? 0));
  // A kind that few bags can use goes first, so that those bags leave the common kinds to the rest.
  const kinds = sort(range(cores.length), takers);
  const affordable = Math.floor(MOST_POURS / (claimants.length * cores.length));
  const slices = Math.max(1, Math.min(MOST_SLICES, affordable));

  for (let slice = 1; slice <= slices; slice++) {
    for (const kind of kinds) {
      const vessels = projects.map((members) =>
        members.map(({ claimant: { mostCores, mostOfKind, tickets }, own, has }) => {
          const room = Math.min(mostCores - has, (mostOfKind[kind] ?? 0) - (own[kind] ?? 0));
          return { has, tickets, room: Math.max(0, room) };
        }),
      );
      const ofProjects = pour(
        (free[kind] ?? 0) / slices,
        vessels.map((bags, at) => ({
          has: sum(bags, (bag) => bag.has),
          room: sum(bags, (bag) => bag.room),
          tickets: projects[at]?.[0]?.claimant.projectTickets ?? 1,
        })),
      );
      for (const [at, members] of projects.entries()) {
        const ofBags = pour(ofProjects[at] ?? 0, vessels[at] ?? []);
        for (const [place, account] of members.entries()) {
          account.own[kind] = (account.own[kind] ?? 0) + (ofBags[place] ?? 0);
          account.has += ofBags[place] ?? 0;
        }
      }
    }
  }
  return accounts.map(({ own }) => own);
}
