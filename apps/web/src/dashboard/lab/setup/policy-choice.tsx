import { policies } from '@tabgrid/scheduler';
import { BOINC_LIKE } from '@tabgrid/simulator';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../../layout/select-field.tsx';
import { TextField } from '../../layout/text-field.tsx';
import type { Experiment, Settings } from '../experiment.ts';

type Choice = { name: string; summary: string };

const BASELINE = {
  name: BOINC_LIKE,
  summary: 'A baseline: deadline and reissue, with no hand-over or copies.',
};
const MODES = ['none', 'adaptive', 'quorum:2', 'quorum:3'];

/** The baseline is simulated on one server only. A real run's policy may have parameters. */
export function policiesFor(scenario?: Experiment['scenario']): readonly Choice[] {
  if (scenario && 'servers' in scenario) return policies;
  const usual = [...policies, BASELINE];
  const real = scenario?.measured?.policy;
  if (real === undefined || usual.some(({ name }) => name === real)) return usual;
  return [...usual, { name: real, summary: "The real run's policy." }];
}

type Props = {
  choices: readonly Choice[];
  settings: Settings;
  edit: (change: Partial<Settings>) => void;
};

export function PolicyChoice({ choices, settings, edit }: Props): ReactNode {
  const names = choices.map(({ name }) => name);
  const [noticed, setNoticed] = useState(choices[0]);
  const [modes] = useState(() => [...new Set([...MODES, settings.verify])]);
  const chosen = new Set(settings.policies);
  const all = chosen.size === names.length;
  const toggle = (policy: string): void =>
    edit({ policies: names.filter((name) => chosen.has(name) !== (name === policy)) });

  return (
    <section className="card stack">
      <fieldset className="policy-choice">
        <legend>Policies</legend>
        <button
          type="button"
          className="link-button"
          onClick={() => edit({ policies: all ? [] : names })}
        >
          {all ? 'Choose none' : 'Choose all'}
        </button>
        <div className="chips">
          {choices.map((policy) => (
            <label key={policy.name} onPointerEnter={() => setNoticed(policy)}>
              <input
                type="checkbox"
                checked={chosen.has(policy.name)}
                onChange={() => toggle(policy.name)}
                onFocus={() => setNoticed(policy)}
              />
              {policy.name}
            </label>
          ))}
        </div>
        <p className="soft">
          {chosen.size === 0 ? 'Choose at least one.' : `${noticed?.name}: ${noticed?.summary}`}
        </p>
      </fieldset>
      <div className="lab-settings">
        <SelectField
          label="Verification"
          value={settings.verify}
          onChange={({ target }) => edit({ verify: target.value })}
        >
          {modes.map((mode) => (
            <option key={mode}>{mode}</option>
          ))}
        </SelectField>
        <SelectField
          label="Hand-over"
          value={settings.handover ? 'on' : 'off'}
          onChange={({ target }) => edit({ handover: target.value === 'on' })}
        >
          <option>on</option>
          <option>off</option>
        </SelectField>
        <TextField
          label="Seeds"
          type="number"
          min={1}
          max={100}
          required
          defaultValue={settings.seeds}
          onChange={({ target }) => edit({ seeds: target.valueAsNumber })}
        />
      </div>
    </section>
  );
}
