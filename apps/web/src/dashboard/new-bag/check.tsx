import type { ReactNode } from 'react';

type Props = {
  label: string;
  name?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
};

export function Check({ label, name, checked, onChange }: Props): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
