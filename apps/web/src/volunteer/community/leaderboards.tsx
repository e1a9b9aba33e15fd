import type { Profile, Ranking } from '@tabgrid/core';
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

export function Leaderboards({ own }: { own?: Profile }): ReactNode {
  const [board, setBoard] = useState<keyof typeof BOARDS>('owners');
  const [by, setBy] = useState<Ranking>('dailyCredit');
  const { data, error } = useLeaderboard(by);

  const entries: Entry[] | undefined =
    board === 'teams'
      ? data?.teams.map((team, i) => ({
          ...team,
          place: i + 1,
          note: countOf(team.members, 'member'),
          own: team.name === own?.team,
        }))
      : data?.owners.map((owner, i) => ({
          ...owner,
          place: i + 1,
          note: owner.team,
          own: owner.id === own?.id,
        }));
  if (
    board === 'owners' &&
    own?.name &&
    own.places &&
    entries &&
    own.places[by] > entries.length &&
    !entries.some((entry) => entry.own)
  ) {
    entries.push({ ...own, place: own.places[by], name: own.name, note: own.team, own: true });
  }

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
