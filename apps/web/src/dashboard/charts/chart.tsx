import type { Plot } from '@observablehq/plot';
import { type ReactNode, useEffect } from 'react';
import { useWidth } from './use-width.ts';
import './charts.css';

/** Shows what `draw` returns, again whenever it or the room for it changes. */
export function Chart({ draw }: { draw: (width: number) => Element & Plot }): ReactNode {
  const [frame, width] = useWidth();

  useEffect(() => {
    if (width === 0) return;
    const plot = draw(width);
    // The page's CSP forbids Plot's own <style>; charts.css stands in for it.
    plot.querySelector('style')?.remove();
    // A screen reader is told the chart's label, not each of its marks.
    plot.setAttribute('role', 'img');
    for (const mark of plot.children) mark.setAttribute('aria-hidden', 'true');
    frame.current?.replaceChildren(plot);
  }, [draw, width, frame]);

  return <div ref={frame} className="chart" />;
}
