// The leaderboards. An index on credit would slow every commit, so they are sorted here instead,
// once in a while however many pages ask.
import {
  dailyCredit,
  type Leaderboard,
  type Profile,
  type RankedOwner,
  type RankedTeam,
  type Ranking,
} from '@tabgrid/core';
import { groups, sum } from 'd3-array';
import { and, eq, isNotNull, or } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { owners, profiles } from '../../store/schema/schema.ts';
import { teamKeyOf } from './profile.ts';

export const FRESH_MS = 5_000;

type Board = Leaderboard & { places: Map<number, number> };
type Boards = Record<Ranking, Board>;

async function readBoards({ db, now }: Backend): Promise<Boards> {
  const { id, credit, recentCredit, recentAt } = owners;
  const { name, team } = profiles;
  const rows = await db
    .select({ id, name, team, credit, recentCredit, recentAt })
    .from(profiles)
    .innerJoin(owners, eq(id, profiles.ownerId))
    .where(and(eq(owners.banned, false), or(isNotNull(name), isNotNull(team))))
    .orderBy(id);
  const at = now();
  const listed = rows.map(({ id, name, team, credit, ...recent }) => ({
    id,
    name,
    team,
    credit: Math.max(0, credit),
    dailyCredit: dailyCredit(recent, at),
  }));
  const named = listed.filter((owner): owner is RankedOwner => owner.name !== null);
  const teams = groups(listed, (owner) => owner.team).flatMap(([name, members]): RankedTeam[] =>
    name === null
      ? []
      : [
          {
            name,
            members: members.length,
            credit: sum(members, (member) => member.credit),
            dailyCredit: sum(members, (member) => member.dailyCredit),
          },
        ],
  );
  const board = (by: Ranking): Board => {
    const ranked = named.toSorted((a, b) => b[by] - a[by]);
    const places = new Map(ranked.map((owner, i) => [owner.id, i + 1]));
    return { owners: ranked, teams: teams.toSorted((a, b) => b[by] - a[by]), places };
  };
  return { credit: board('credit'), dailyCredit: board('dailyCredit') };
}

/** Whether all these names are still in use. Another process may have been told to forget one. */
async function isCurrent({ db }: Backend, shown: Leaderboard): Promise<boolean> {
  const ids = shown.owners.map(({ id }) => id);
  const named = await db
    .select({ id: profiles.ownerId, name: profiles.name })
    .from(profiles)
    .where(isAnyOf(profiles.ownerId, ids));
  const names = new Map(named.map(({ id, name }) => [id, name]));
  if (shown.owners.some(({ id, name }) => names.get(id) !== name)) return false;
  const keys = new Set(shown.teams.map(({ name }) => teamKeyOf(name)));
  const teams = await db
    .selectDistinct({ key: profiles.teamKey })
    .from(profiles)
    .where(isAnyOf(profiles.teamKey, keys));
  return teams.length === keys.size;
}

export class Standings {
  #last?: { readAt: number; boards: Promise<Boards> };

  /** Call it after any change to who is listed. */
  outdate(): void {
    this.#last = undefined;
  }

  async top(backend: Backend, by: Ranking, limit: number): Promise<Leaderboard> {
    const read = async (): Promise<Leaderboard> => {
      const { owners, teams } = (await this.#boards(backend))[by];
      return { owners: owners.slice(0, limit), teams: teams.slice(0, limit) };
    };
    const kept = await read();
    if (await isCurrent(backend, kept)) return kept;
    this.outdate();
    return read();
  }

  async placesOf(backend: Backend, ownerId: number): Promise<Profile['places']> {
    const boards = await this.#boards(backend);
    const credit = boards.credit.places.get(ownerId);
    const dailyCredit = boards.dailyCredit.places.get(ownerId);
    return credit && dailyCredit ? { credit, dailyCredit } : null;
  }

  #boards(backend: Backend): Promise<Boards> {
    if (!this.#last || Math.abs(backend.now() - this.#last.readAt) >= FRESH_MS) {
      this.#last = { readAt: backend.now(), boards: readBoards(backend) };
    }
    return this.#last.boards;
  }
}
