import { type ComponentProps, type ReactNode, useId } from 'react';

type SliderProps = Pick<ComponentProps<'input'>, 'min' | 'max' | 'step'> & {
  label: string;
  value: number;
  /** The value in words. */
  reading: string;
  onChange(value: number): void;
};

export function Slider({ label, reading, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <input
        {...range}
        id={id}
        type="range"
        aria-valuetext={reading}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>{reading}</span>
    </div>
  );
}

type TickProps = {
  label: string;
  checked: boolean;
  note?: string;
  /** The browser lacks what the setting needs. */
  unavailable?: boolean;
  onChange(checked: boolean): void;
};

export function Tick({ label, checked, note, unavailable, onChange }: TickProps): ReactNode {
  const id = useId();
  const said = unavailable ? 'This browser does not offer that here.' : note;
  return (
    <div className="tick">
      <input
        id={id}
        type="checkbox"
        checked={checked && !unavailable}
        disabled={unavailable}
        aria-describedby={said && `${id}-note`}
        onChange={(event) => onChange(event.target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {said && (
        <p id={`${id}-note`} className="soft">
          {said}
        </p>
      )}
    </div>
  );
}
