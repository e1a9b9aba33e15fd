// Reads and ranks all listed owners. An index on credit would slow every commit, so the sorting is
// done here instead.
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  dailyCredit,
  type Leaderboard,
  type Profile,
  type RankedOwner,
  type RankedTeam,
  type Ranking,
} from '@tabgrid/core';
import { groups, sum } from 'd3-array';
import { and, eq, gt, isNotNull, or } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { owners, profiles } from '../../store/schema/schema.ts';

/** Syncs are served between two pages. One query for all of a crowd would hold them up. */
export const OWNERS_PER_PAGE = 1_000;

type Listed = Pick<Profile, 'id' | 'name' | 'team' | Ranking>;

export interface Board extends Leaderboard {
  /** By owner id, from 1. */
  places: Map<number, number>;
  /** By the team's name, from 1. */
  teamPlaces: Map<string, number>;
}

export interface Boards extends Record<Ranking, Board> {
  /** How many owners have a name or a team. */
  size: number;
}

async function readListed({ db, now }: Backend): Promise<Listed[]> {
  const { id, credit, recentCredit, recentAt } = owners;
  const { name, team } = profiles;
  const isListed = and(eq(owners.banned, false), or(isNotNull(name), isNotNull(team)));
  const at = now();
  const listed: Listed[] = [];
  for (;;) {
    const after = listed.at(-1)?.id ?? 0;
    const page = await db
      .select({ id, name, team, credit, recentCredit, recentAt })
      .from(profiles)
      .innerJoin(owners, eq(id, profiles.ownerId))
      // Postgres does not carry an inequality across a join, so both sides are given the bound.
      .where(and(isListed, gt(id, after), gt(profiles.ownerId, after)))
      .orderBy(id)
      .limit(OWNERS_PER_PAGE);
    for (const row of page) {
      const credits = { credit: Math.max(0, row.credit), dailyCredit: dailyCredit(row, at) };
      listed.push({ id: row.id, name: row.name, team: row.team, ...credits });
    }
    if (page.length < OWNERS_PER_PAGE) return listed;
  }
}

function teamsOf(listed: readonly Listed[]): RankedTeam[] {
  return groups(listed, (owner) => owner.team).flatMap(([name, members]) => {
    if (name === null) return [];
    const credit = sum(members, (member) => member.credit);
    const dailyCredit = sum(members, (member) => member.dailyCredit);
    return { name, members: members.length, credit, dailyCredit };
  });
}

export async function readBoards(backend: Backend): Promise<Boards> {
  const listed = await readListed(backend);
  const named = listed.filter((owner): owner is RankedOwner => owner.name !== null);
  const teams = teamsOf(listed);
  async function rank(by: Ranking): Promise<Board> {
    await nextTurn();
    const ranked = named.toSorted((a, b) => b[by] - a[by]);
    const places = new Map(ranked.map((owner, at) => [owner.id, at + 1]));
    const rankedTeams = teams.toSorted((a, b) => b[by] - a[by]);
    const teamPlaces = new Map(rankedTeams.map((team, at) => [team.name, at + 1]));
    return { owners: ranked, teams: rankedTeams, places, teamPlaces };
  }
  return {
    size: listed.length,
    credit: await rank('credit'),
    dailyCredit: await rank('dailyCredit'),
  };
}
