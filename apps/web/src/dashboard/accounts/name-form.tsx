import type { AccountStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { useEdit } from '../api/use-edit.ts';
import { TextField } from '../layout/text-field.tsx';
import './accounts.css';

type Props = {
  label: string;
  account: AccountStatus;
  reread(): Promise<AccountStatus | undefined>;
  rename(body: { name: string }): Promise<unknown>;
};

export function NameForm({ label, account, reread, rename }: Props): ReactNode {
  const edit = useEdit({
    stored: { name: account.name },
    reread: () => reread().then((latest) => latest && { name: latest.name }),
    save: (_, body) => rename(body),
  });
  return (
    <div className="stack below">
      <form className="one-line" onSubmit={edit.submit}>
        <TextField label={label} required maxLength={200} {...edit.control('name')} />
        <button type="submit" className="button" disabled={!edit.isChanged || edit.isSaving}>
          Change name
        </button>
      </form>
      {edit.error && <Notice tone="bad">{edit.error.message}</Notice>}
    </div>
  );
}
