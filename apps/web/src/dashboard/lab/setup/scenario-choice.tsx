import type { Scenario } from '@tabgrid/simulator';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { Notice } from '../../../design/notice.tsx';
import { countOf } from '../../../design/numbers.ts';
import { SelectField } from '../../layout/select-field.tsx';
import { coresOf } from '../experiment.ts';
import type { Source } from './sources.ts';

const MAX_FILE_MIB = 4;
const OWN = 'own';

type Props = {
  sources: Source[];
  text: string;
  scenario?: Scenario;
  problem?: string;
  onChange: (text: string) => void;
};

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text, '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'scenario.json' }).click();
  URL.revokeObjectURL(href);
}

export function ScenarioChoice({ sources, text, scenario, problem, onChange }: Props): ReactNode {
  // Kept while an example is looked at, so that choosing one loses no edits.
  const [own, setOwn] = useState<string>();
  const [fileProblem, setFileProblem] = useState<string>();
  const chosen = sources.findIndex((source) => source.text === text);

  function show(next: string): void {
    setFileProblem(undefined);
    onChange(next);
  }

  function write(next: string): void {
    setOwn(next);
    show(next);
  }

  async function upload({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    target.value = '';
    if (!file) return;
    if (file.size <= MAX_FILE_MIB * 2 ** 20) write(await file.text());
    else setFileProblem(`${file.name} is over the Lab's limit of ${MAX_FILE_MIB} MiB.`);
  }

  return (
    <section className="card stack">
      <SelectField
        label="Scenario"
        hint={scenario?.description}
        value={chosen < 0 ? OWN : chosen}
        onChange={({ target }) => show(sources[Number(target.value)]?.text ?? own ?? '')}
      >
        {sources.map(({ name }, i) => (
          <option key={name} value={i}>
            {name}
          </option>
        ))}
        {own !== undefined && <option value={OWN}>Your own</option>}
      </SelectField>
      {scenario && (
        <p>
          <strong>{countOf(scenario.tasks.count, 'task')}</strong> on{' '}
          <strong>{countOf(coresOf(scenario), 'core')}</strong>
        </p>
      )}
      <details className="scenario-editor">
        <summary>Edit the JSON</summary>
        <div className="field stack">
          <textarea
            aria-label="Scenario JSON"
            aria-invalid={problem !== undefined}
            rows={14}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={({ target }) => write(target.value)}
          />
        </div>
      </details>
      {(fileProblem ?? problem) && <Notice tone="bad">{fileProblem ?? problem}</Notice>}
      <div className="row">
        <label className="button upload">
          Upload JSON
          <input type="file" accept=".json,application/json" onChange={upload} />
        </label>
        <button type="button" className="button" onClick={() => download(text)}>
          Download
        </button>
      </div>
    </section>
  );
}
