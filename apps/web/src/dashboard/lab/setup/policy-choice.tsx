import { policies } from '@tabgrid/scheduler';
import { BOINC_LIKE } from '@tabgrid/simulator';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../../layout/select-field.tsx';
import { TextField } from '../../layout/text-field.tsx';
import type { Settings } from '../experiment.ts';

const CHOICES = [
  ...policies,
  { name: BOINC_LIKE, summary: 'A baseline: deadline and reissue, with no hand-over or copies.' },
];
const NAMES = CHOICES.map(({ name }) => name);
const MODES = ['none', 'adaptive', 'quorum:2', 'quorum:3'];

type Props = { settings: Settings; edit: (change: Partial<Settings>) => void };

export function PolicyChoice({ settings, edit }: Props): ReactNode {
  const [noticed, setNoticed] = useState(CHOICES[0]);
  const [modes] = useState(() => [...new Set([...MODES, settings.verify])]);
  const chosen = new Set(settings.policies);
  const all = chosen.size === NAMES.length;
  const toggle = (policy: string): void =>
    edit({ policies: NAMES.filter((name) => chosen.has(name) !== (name === policy)) });

  return (
    <section className="card stack">
      <fieldset className="policy-choice">
        <legend>Policies</legend>
        <button
          type="button"
          className="link-button"
          onClick={() => edit({ policies: all ? [] : NAMES })}
        >
          {all ? 'Choose none' : 'Choose all'}
        </button>
        <div className="chips">
          {CHOICES.map((policy) => (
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
