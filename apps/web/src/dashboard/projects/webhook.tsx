import type { WebhookStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useChange } from '../api/use-change.ts';
import { useEdit } from '../api/use-edit.ts';
import { TextField } from '../layout/text-field.tsx';

function fieldsOf({ url, stallMinutes }: WebhookStatus): { url: string; stallMinutes: string } {
  return { url: url ?? '', stallMinutes: String(stallMinutes ?? 60) };
}

export function Webhook({ slug }: { slug: string }): ReactNode {
  const { data: hook } = useRead('getWebhook', { slug }, 10_000);
  return hook && <WebhookForm slug={slug} hook={hook} />;
}

function WebhookForm({ slug, hook }: { slug: string; hook: WebhookStatus }): ReactNode {
  const remove = useChange();
  const edit = useEdit({
    stored: fieldsOf(hook),
    reread: async () => fieldsOf(await api.getWebhook({ slug })),
    save: (_, { url, stallMinutes }) =>
      api.setWebhook({ slug, body: { url, stallMinutes: Number(stallMinutes) } }),
  });
  const error = edit.error ?? remove.error;
  return (
    <form className="card stack" aria-label="Webhook" onSubmit={edit.submit}>
      <h2>Webhook</h2>
      <div className="halves">
        <TextField
          label="Address to tell"
          hint="It hears when a bag ends, stalls or has rows recalled. A chat service’s incoming webhook will do."
          type="url"
          required
          {...edit.control('url')}
        />
        <TextField
          label="Minutes until a stall"
          hint="How long a running bag may make no progress."
          type="number"
          min={0.1}
          step="any"
          required
          {...edit.control('stallMinutes')}
        />
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
      {hook.fault && (
        <Notice tone="bad">
          The latest message has not arrived, and will be sent again. {hook.fault}
        </Notice>
      )}
      <div className="row">
        <button type="submit" className="button" disabled={edit.isSaving}>
          Test and set
        </button>
        {hook.url !== null && (
          <button
            type="button"
            className="button danger"
            onClick={() =>
              remove.mutate(() => api.removeWebhook({ slug }), { onSuccess: edit.discard })
            }
          >
            Turn it off
          </button>
        )}
        <span className="soft">{hook.url === null ? 'It is off.' : 'It is on.'}</span>
      </div>
    </form>
  );
}
