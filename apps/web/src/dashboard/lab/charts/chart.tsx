import type { Plot } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';

/** Shows what `draw` returns, again whenever it or the room for it changes. */
export function Chart({ draw }: { draw: (width: number) => Element & Plot }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const plot = draw(width);
    // The page's CSP forbids Plot's own <style>; lab.css stands in for it.
    plot.querySelector('style')?.remove();
    frame.current?.replaceChildren(plot);
  }, [draw, width]);

  return <div ref={frame} className="chart" />;
}
