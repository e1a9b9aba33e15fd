import type { ReactNode } from 'react';
import type { Tone } from './tone.ts';

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <p className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </p>
  );
}
