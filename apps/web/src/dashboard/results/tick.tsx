import type { ReactNode } from 'react';

type Props = {
  label: string;
  title?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
};

export function Tick({ label, title, checked, onChange }: Props): ReactNode {
  return (
    <label className="row soft tick" title={title}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
