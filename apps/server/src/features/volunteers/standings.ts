// The leaderboards. However many pages ask for them, they are read only once in a while.
import type { Leaderboard, Profile, RankedTeam, Ranking } from '@tabgrid/core';
import { bisector } from 'd3-array';
import { sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { owners, profiles } from '../../store/schema/schema.ts';
import { type Boards, OWNERS_PER_PAGE, readBoards } from './boards.ts';
import { teamKeyOf, type UnrankedProfile } from './profile.ts';

export const FRESH_MS = 5_000;
/** A reading costs more as more owners are listed, so it lasts longer: 50 s with 25,000. */
const FRESH_MS_PER_OWNER = 2;

interface Reading {
  readAt: number;
  boards: Promise<Boards>;
}

/** Whether all these names may still be shown. Another process may have been told to forget one. */
async function isCurrent({ db }: Backend, shown: Leaderboard): Promise<boolean> {
  const ids = sql.param(shown.owners.map(({ id }) => id));
  const names = sql.param(shown.owners.map(({ name }) => name));
  const teamKeys = sql.param(shown.teams.map(({ name }) => teamKeyOf(name)));
  const gone = await rowsOf(
    db,
    sql`select 1 from unnest(${ids}::int[], ${names}::text[]) as shown (id, name)
      where shown.name is distinct from (select name from ${profiles} where owner_id = shown.id)
        or (select banned from ${owners} where id = shown.id)
      union all
      select 1 from unnest(${teamKeys}::text[]) as shown (key)
      where (select 1 from ${profiles} where team_key = shown.key limit 1) is null`,
  );
  return gone.length === 0;
}

export class Standings {
  #last?: Reading;
  /** How many owners the latest finished reading listed. */
  #size = 0;

  /** Makes the next request read the leaderboards anew. */
  outdate(): void {
    this.#last = undefined;
  }

  /**
   * For a change that a volunteer made. A crowd makes too many of them to read all owners again for
   * each. A name that was taken back is never shown even so, since `top` checks what it returns.
   */
  noteChange(): void {
    if (this.#size < OWNERS_PER_PAGE) this.outdate();
  }

  async top(backend: Backend, by: Ranking, limit: number): Promise<Leaderboard> {
    const topOf = async ({ boards }: Reading): Promise<Leaderboard> => {
      const { owners, teams } = (await boards)[by];
      return { owners: owners.slice(0, limit), teams: teams.slice(0, limit) };
    };
    const reading = this.#reading(backend);
    const kept = await topOf(reading);
    if (await isCurrent(backend, kept)) return kept;
    this.#drop(reading);
    return topOf(this.#reading(backend));
  }

  /** An owner that took a name after the last reading gets the places that its credit would have had. */
  async placesOf(backend: Backend, owner: UnrankedProfile): Promise<Profile['places']> {
    if (owner.name === null || owner.banned) return null;
    const boards = await this.#reading(backend).boards;
    const placeBy = (by: Ranking): number => {
      const { places, owners: ranked } = boards[by];
      const descending = bisector((each: Record<Ranking, number>) => -each[by]);
      return places.get(owner.id) ?? 1 + descending.right(ranked, -owner[by]);
    };
    return { credit: placeBy('credit'), dailyCredit: placeBy('dailyCredit') };
  }

  /** Null too for a team that was started after the last reading. */
  async teamOf(backend: Backend, owner: UnrankedProfile): Promise<Profile['rankedTeam']> {
    if (owner.team === null || owner.banned) return null;
    const boards = await this.#reading(backend).boards;
    const credit = boards.credit.teamPlaces.get(owner.team);
    const dailyCredit = boards.dailyCredit.teamPlaces.get(owner.team);
    if (!credit || !dailyCredit) return null;
    return { ...(boards.credit.teams[credit - 1] as RankedTeam), places: { credit, dailyCredit } };
  }

  /** Requests that found the same reading outdated share the next one. */
  #drop(reading: Reading): void {
    if (this.#last === reading) this.outdate();
  }

  #reading(backend: Backend): Reading {
    const freshMs = Math.max(FRESH_MS, this.#size * FRESH_MS_PER_OWNER);
    if (this.#last && Math.abs(backend.now() - this.#last.readAt) < freshMs) return this.#last;
    const reading = { readAt: backend.now(), boards: readBoards(backend) };
    reading.boards.then(
      ({ size }) => {
        this.#size = size;
      },
      () => this.#drop(reading),
    );
    this.#last = reading;
    return reading;
  }
}
