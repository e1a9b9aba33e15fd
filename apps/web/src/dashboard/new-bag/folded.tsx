import { type FormEvent, type ReactNode, useState } from 'react';

type Props = { title: string; inUse?: boolean; children: ReactNode };

/** Fields that most bags leave alone. They unfold when they hold something, or are at fault. */
export function Folded({ title, inUse = false, children }: Props): ReactNode {
  const [wasUsed, setWasUsed] = useState(inUse);
  if (inUse && !wasUsed) setWasUsed(true);

  // A browser blocks the form, but cannot point at a field that is out of sight.
  function unfold({ currentTarget }: FormEvent<HTMLDetailsElement>): void {
    currentTarget.open = true;
  }

  return (
    <details className="folded" open={wasUsed} onInvalid={unfold}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
