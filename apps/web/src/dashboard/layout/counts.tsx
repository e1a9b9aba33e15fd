import type { ReactNode } from 'react';
import type { Tone } from '../../design/tone.ts';
import './counts.css';

/** One with a tone has a swatch, and so is also a meter's legend. */
export type Count = [label: string, text: string, tone?: Tone];

export function Counts({ counts }: { counts: Count[] }): ReactNode {
  return (
    <dl className="counts">
      {counts.map(([label, text, tone]) => (
        <div key={label}>
          <dt className="soft" data-tone={tone}>
            {label}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
