import { type CloneBag, toRequest } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../../api/client.ts';
import { TextField } from '../../layout/text-field.tsx';
import { Check } from '../../new-bag/check.tsx';
import { APP_ENDINGS, FileField } from '../../new-bag/file-field.tsx';
import { settingsIn } from '../../new-bag/setting-fields.ts';
import { upload, uploadAll } from '../../new-bag/uploads.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { emptyRows, NewRows, uploadRows } from './new-rows.tsx';

export function CloneDialog({ bag, onClose }: DialogProps): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const [ignore, setIgnore] = useState('');
  const [[app], setApp] = useState<File[]>([]);
  const [modules, setModules] = useState<File[]>([]);
  const [hasOtherRows, setHasOtherRows] = useState(false);
  const [rows, setRows] = useState(emptyRows);

  async function clone(): Promise<void> {
    const changes: CloneBag = {
      ...toRequest(settingsIn({ name, seed, ignore })),
      ...(app && { app: await upload(app), modules: await uploadAll(modules) }),
      ...(hasOtherRows && (await uploadRows(rows))),
    };
    const { id } = await api.cloneBag({ id: bag.id, body: changes });
    navigate(`/bags/${id}`);
  }

  return (
    <FormDialog title={`Clone ${bag.name}`} action="Clone bag" onSubmit={clone} onClose={onClose}>
      <p className="soft">A new bag runs every row again. It keeps what you do not change here.</p>
      <TextField
        label="Name"
        placeholder={`${bag.name} (copy)`}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField
        label="Seed"
        hint="Another seed gives each task other random numbers."
        type="number"
        min={0}
        placeholder={hasOtherRows ? 'A fresh one' : `The same, ${bag.seed}`}
        value={seed}
        onChange={(event) => setSeed(event.target.value)}
      />
      <TextField
        label="Ignore"
        hint="Parts of the output that are not compared, such as output.seconds, with commas between."
        placeholder="The same"
        value={ignore}
        onChange={(event) => setIgnore(event.target.value)}
      />
      <FileField
        label="Another app"
        accept={APP_ENDINGS}
        hint="Such as a mended one."
        files={app ? [app] : []}
        onChange={setApp}
      />
      {app && (
        <FileField
          label="Modules"
          hint="What it imports from its own folder."
          multiple
          files={modules}
          onChange={setModules}
        />
      )}
      <Check label="Run it on other rows" checked={hasOtherRows} onChange={setHasOtherRows} />
      {hasOtherRows && <NewRows project={bag.project} rows={rows} onChange={setRows} />}
    </FormDialog>
  );
}
