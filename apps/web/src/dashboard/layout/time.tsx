import prettyMs from 'pretty-ms';
import type { ReactNode } from 'react';

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Time({ iso }: { iso: string }): ReactNode {
  return (
    <time dateTime={iso} title={iso}>
      {moment.format(new Date(iso))}
    </time>
  );
}

export function formatDuration(ms: number): string {
  return prettyMs(ms, { unitCount: 2, secondsDecimalDigits: ms < 10_000 ? 1 : 0 });
}
