import type { ReactNode } from 'react';

type Props = { name: ReactNode; detail: ReactNode; below?: ReactNode; children?: ReactNode };

/** A person, an invitation or a token, in a list of class `entries`. `children` are its actions. */
export function Entry({ name, detail, below, children }: Props): ReactNode {
  return (
    <li className="spread">
      <div>
        <strong>{name}</strong>
        <p className="soft">{detail}</p>
      </div>
      <div className="row field">{children}</div>
      {below}
    </li>
  );
}

type DangerProps = { label: string; of: string; question: string; onConfirm: () => void };

export function DangerButton({ label, of, question, onConfirm }: DangerProps): ReactNode {
  return (
    <button
      type="button"
      className="button danger"
      aria-label={`${label} ${of}`}
      onClick={() => confirm(question) && onConfirm()}
    >
      {label}
    </button>
  );
}
