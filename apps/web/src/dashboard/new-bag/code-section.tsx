import type { ReactNode } from 'react';
import { CommandFields } from './command-fields.tsx';
import type { DraftProps } from './draft.ts';
import { AppEditor } from './editor/app-editor.tsx';
import { APP_ENDINGS, FileField } from './file-field.tsx';
import { Folded } from './folded.tsx';
import { STARTERS } from './starters.ts';

/** Code that has been typed is kept, under the new language's name. */
function Language({ draft: { written }, edit }: DraftProps): ReactNode {
  const starters = Object.values(STARTERS);
  return (
    <div className="choices" role="radiogroup" aria-label="Language">
      {Object.entries(STARTERS).map(([language, starter]) => (
        <label key={language}>
          <input
            type="radio"
            name="language"
            checked={written.name === starter.name}
            onChange={() =>
              edit({
                written: starters.includes(written) ? starter : new File([written], starter.name),
              })
            }
          />
          {language}
        </label>
      ))}
    </div>
  );
}

export function CodeSection({ draft, edit }: DraftProps): ReactNode {
  const [[chosen], [reduce]] = [draft.app, draft.reduce];
  return (
    <section className="card stack">
      <div className="spread">
        <h2>1. What to run</h2>
        <a className="soft" href="/manual/#for-scientists" target="_blank" rel="noopener">
          How to write an app
        </a>
      </div>
      <FileField
        label="App"
        accept={APP_ENDINGS}
        hint={
          chosen
            ? 'Nothing here changes the file on your disk.'
            : 'A .js, .ts, .py, .R, .c, .cpp or .wasm file. Or write it here:'
        }
        files={draft.app}
        onChange={(app) => edit({ app })}
      />
      {!chosen && <Language draft={draft} edit={edit} />}
      <AppEditor
        file={chosen ?? draft.written}
        onChange={(file) => edit(chosen ? { app: [file] } : { written: file })}
        onDrop={(file) => edit({ app: [file] })}
      />
      <CommandFields draft={draft} edit={edit} />
      <Folded
        title="Imports and a last task"
        inUse={draft.modules.length + draft.reduce.length > 0}
      >
        <FileField
          label="Modules (optional)"
          hint={
            <>
              What the app imports or is compiled with, and a requirements.txt. For npm packages,
              use <code>tabgrid submit</code>.
            </>
          }
          multiple
          folders="Folder that the app imports"
          files={draft.modules}
          onChange={(modules) => edit({ modules })}
        />
        <FileField
          label="Reduce (optional)"
          hint={
            <>
              An app for one last task, which gets all the outputs as <code>task.parents</code>.
            </>
          }
          files={draft.reduce}
          onChange={(reduce) => edit({ reduce })}
        />
        {reduce && (
          <AppEditor
            label="Last task"
            file={reduce}
            onChange={(file) => edit({ reduce: [file] })}
            onDrop={(file) => edit({ reduce: [file] })}
          />
        )}
        {reduce && (
          <FileField
            label="What the last task imports (optional)"
            hint={draft.like?.reduce ? 'Its own files.' : 'By default, what the app imports.'}
            multiple
            files={draft.reduceModules}
            onChange={(reduceModules) => edit({ reduceModules })}
          />
        )}
      </Folded>
    </section>
  );
}
