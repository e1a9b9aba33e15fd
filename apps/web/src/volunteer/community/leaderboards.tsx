import type { Leaderboard, Profile, RankedOwner, RankedTeam, Ranking } from '@tabgrid/core';
import { type ReactNode, useId, useState } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf, formatCount, formatCredit } from '../../design/numbers.ts';
import { useLeaderboard } from './queries.ts';
import './leaderboards.css';

const RANKINGS: Record<Ranking, string> = { dailyCredit: 'Recent', credit: 'All time' };
const BOARDS = { owners: 'Volunteers', teams: 'Teams' };
const NOBODY = {
  owners: 'Nobody has chosen a name yet. Those who do are listed here.',
  teams: 'There is no team yet. Any volunteer can start one.',
};

interface Entry extends Record<Ranking, number> {
  place: number;
  name: string;
  note: string | null;
  own: boolean;
}

/** The leading entries, and then the volunteer's own if it is further down. */
function withOwn(top: Entry[], own: Entry): Entry[] {
  const isBelow = own.place > top.length && !top.some((entry) => entry.own);
  return isBelow ? [...top, own] : top;
}

function ownerEntries({ owners }: Leaderboard, by: Ranking, own?: Profile): Entry[] {
  const entryOf = (owner: RankedOwner, place: number): Entry => ({
    ...owner,
    place,
    note: owner.team,
    own: owner.id === own?.id,
  });
  const top = owners.map((owner, at) => entryOf(owner, at + 1));
  if (!own?.name || !own.places) return top;
  return withOwn(top, entryOf({ ...own, name: own.name }, own.places[by]));
}

function teamEntries({ teams }: Leaderboard, by: Ranking, own?: Profile): Entry[] {
  const entryOf = (team: RankedTeam, place: number): Entry => ({
    ...team,
    place,
    note: countOf(team.members, 'member'),
    own: team.name === own?.team,
  });
  const top = teams.map((team, at) => entryOf(team, at + 1));
  return own?.rankedTeam ? withOwn(top, entryOf(own.rankedTeam, own.rankedTeam.places[by])) : top;
}

export function Leaderboards({ own }: { own?: Profile }): ReactNode {
  const [board, setBoard] = useState<keyof typeof BOARDS>('owners');
  const [by, setBy] = useState<Ranking>('dailyCredit');
  const { data, error } = useLeaderboard(by);

  const entries = data && (board === 'teams' ? teamEntries : ownerEntries)(data, by, own);

  return (
    <section className="stack" aria-label="Leaderboards">
      <div className="spread">
        <Choice label="Leaderboard" options={BOARDS} value={board} onChange={setBoard} />
        <Choice label="Ranked by" options={RANKINGS} value={by} onChange={setBy} />
      </div>
      {error && (
        <Notice tone="busy">
          {data ? 'The leaderboards may be out of date.' : 'The leaderboards cannot be read now.'}
        </Notice>
      )}
      {!entries && !error && <p className="soft">Loading…</p>}
      {entries?.length === 0 && <p className="soft nobody">{NOBODY[board]}</p>}
      {entries?.[0] && (
        <table className="board" aria-label={BOARDS[board]}>
          <thead>
            <tr>
              <th>Place</th>
              <th>Name</th>
              <th>{by === 'credit' ? 'Credit' : 'Credit a day'}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.place} aria-current={entry.own || undefined}>
                <td>{formatCount(entry.place)}</td>
                <td>
                  <div>
                    <bdi>{entry.name}</bdi> <bdi className="soft">{entry.note}</bdi>
                  </div>
                </td>
                <td>{formatCredit(entry[by])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

type ChoiceProps<T extends string> = {
  label: string;
  options: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
};

function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className="board-choice" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
