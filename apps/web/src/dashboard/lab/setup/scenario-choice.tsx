import { type ChangeEvent, type ReactNode, useState } from 'react';
import { Notice } from '../../../design/notice.tsx';
import { SelectField } from '../../layout/select-field.tsx';
import type { Experiment } from '../experiment.ts';
import { ScenarioSummary } from './scenario-summary.tsx';
import type { Source } from './sources.ts';
import type { Draft } from './use-draft.ts';

const MAX_FILE_MIB = 4;
const OWN = 'own';

type Props = {
  sources: Source[];
  /** Undefined where the text is the reader's own. */
  source?: Source;
  hasOwn: boolean;
  isStored: boolean;
  text: string;
  scenario?: Experiment['scenario'];
  problem?: string;
  edit: (change: Partial<Draft>) => void;
};

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text, '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'scenario.json' }).click();
  URL.revokeObjectURL(href);
}

export function ScenarioChoice(props: Props): ReactNode {
  const { sources, source, hasOwn, isStored, text, scenario, problem, edit } = props;
  const [fileProblem, setFileProblem] = useState<string>();

  function show(change: Partial<Draft>): void {
    setFileProblem(undefined);
    edit(change);
  }
  const write = (own: string): void => show({ chosen: null, own });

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
        value={source ? sources.indexOf(source) : OWN}
        onChange={({ target }) => show({ chosen: sources[Number(target.value)]?.name ?? null })}
      >
        {sources.map(({ name }, i) => (
          <option key={name} value={i}>
            {name}
          </option>
        ))}
        {hasOwn && <option value={OWN}>Your own</option>}
      </SelectField>
      {scenario && <ScenarioSummary scenario={scenario} />}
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
      {hasOwn && !isStored && (
        <Notice tone="busy">
          This browser would not store your own scenario, so a reload will lose it. Download it to
          keep it.
        </Notice>
      )}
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
