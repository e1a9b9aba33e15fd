import { type ReactNode, useId } from 'react';

type Props = {
  label: string;
  hint?: ReactNode;
  /** Draws the control, given the attributes that tie it to the label and the hint. */
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
};

export function Field({ label, hint, children }: Props): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="field stack">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className="soft">
          {hint}
        </p>
      )}
    </div>
  );
}
