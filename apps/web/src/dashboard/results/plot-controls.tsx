import { type ReactNode, useRef } from 'react';
import { ColumnOptions } from './column-options.tsx';
import { saveSvg } from './save-svg.ts';

type SelectProps = {
  label: string;
  value: string;
  columns: string[];
  mayBeNone?: boolean;
  onChange: (column: string) => void;
};

export function ColumnSelect({
  label,
  value,
  columns,
  mayBeNone,
  onChange,
}: SelectProps): ReactNode {
  return (
    <label className="row field small">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {mayBeNone && <option value="">nothing</option>}
        <ColumnOptions
          columns={[...new Set([...columns, value])].filter((each) => each && each !== 'index')}
        />
      </select>
    </label>
  );
}

type FigureProps = { bagId: number; isBusy: boolean; controls: ReactNode; children: ReactNode };

export function PlotFigure({ bagId, isBusy, controls, children }: FigureProps): ReactNode {
  const figure = useRef<HTMLElement>(null);
  return (
    <figure ref={figure} className="stack result-plot" aria-label="Plot" aria-busy={isBusy}>
      <div className="row axes">
        {controls}
        <button
          type="button"
          className="button small save"
          onClick={() => figure.current && saveSvg(figure.current, `bag-${bagId}.svg`)}
        >
          Save as SVG
        </button>
      </div>
      {children}
    </figure>
  );
}
