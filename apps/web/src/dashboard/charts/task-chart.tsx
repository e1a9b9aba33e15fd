import type { Plot } from '@observablehq/plot';
import { type ReactNode, useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import { Chart } from './chart.tsx';

export interface Pointed {
  index: number;
  text: string;
}

export interface Drawn {
  plot: Element & Plot;
  /** The task at this place, in pixels from the plot's corner. */
  find: (x: number, y: number) => Pointed | undefined;
}

type Props = { bagId: number; draw: (width: number) => Drawn; children: ReactNode };

/** A chart of tasks. It tells of the one under the pointer in place of `children`, and a click opens it. */
export function TaskChart({ bagId, draw, children }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState<string>();
  const drawPlot = useCallback(
    (width: number) => {
      const { plot, find } = draw(width);
      const at = (event: Event): Pointed | undefined => {
        const { clientX, clientY } = event as PointerEvent;
        const { left, top } = plot.getBoundingClientRect();
        return find(clientX - left, clientY - top);
      };
      plot.addEventListener('pointermove', (event) => setText(at(event)?.text));
      plot.addEventListener('click', (event) => {
        const pointed = at(event);
        if (pointed) navigate(`/bags/${bagId}/tasks/${pointed.index}`);
      });
      return plot;
    },
    [draw, navigate, bagId],
  );
  return (
    <>
      <div className={text && 'pointing'} onPointerLeave={() => setText(undefined)}>
        <Chart draw={drawPlot} />
      </div>
      <p className="soft readout">{text ?? children}</p>
    </>
  );
}
