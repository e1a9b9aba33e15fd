import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useChange } from '../api/use-change.ts';
import { onSubmit } from '../layout/on-submit.ts';
import { TextField } from '../layout/text-field.tsx';

export function Webhook({ slug }: { slug: string }): ReactNode {
  const { data: hook } = useRead('getWebhook', { slug }, 10_000);
  const change = useChange();
  if (!hook) return null;
  const save = onSubmit(({ url = '', stallMinutes }) =>
    change.mutate(() =>
      api.setWebhook({ slug, body: { url, stallMinutes: Number(stallMinutes) } }),
    ),
  );
  return (
    <form key={hook.url} className="card stack" aria-label="Webhook" onSubmit={save}>
      <h2>Webhook</h2>
      <div className="halves">
        <TextField
          label="Address to tell"
          hint="It hears when a bag ends, stalls or has rows recalled. A chat service’s incoming webhook will do."
          type="url"
          name="url"
          required
          defaultValue={hook.url ?? ''}
        />
        <TextField
          label="Minutes until a stall"
          hint="How long a running bag may make no progress."
          type="number"
          name="stallMinutes"
          min={0.1}
          step="any"
          required
          defaultValue={hook.stallMinutes ?? 60}
        />
      </div>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      {hook.fault && (
        <Notice tone="bad">
          The latest message has not arrived, and will be sent again. {hook.fault}
        </Notice>
      )}
      <div className="row">
        <button type="submit" className="button" disabled={change.isPending}>
          Test and set
        </button>
        {hook.url !== null && (
          <button
            type="button"
            className="button danger"
            onClick={() => change.mutate(() => api.removeWebhook({ slug }))}
          >
            Turn it off
          </button>
        )}
        <span className="soft">{hook.url === null ? 'It is off.' : 'It is on.'}</span>
      </div>
    </form>
  );
}
