import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Picture } from '../../sandbox/messages.ts';

/** From the least value to the greatest. It grows lighter all the way, so it reads without colour. */
const RAMP = ['#0b201c', '#14957c', '#f7d489'];
let palette: Uint32Array | undefined;

function makePalette(): Uint32Array {
  const pen = new OffscreenCanvas(256, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const ramp = pen.createLinearGradient(0, 0, 256, 0);
  for (const [at, colour] of RAMP.entries()) ramp.addColorStop(at / (RAMP.length - 1), colour);
  pen.fillStyle = ramp;
  pen.fillRect(0, 0, 256, 1);
  return new Uint32Array(pen.getImageData(0, 0, 256, 1).data.buffer);
}

function pixelsOf({ kind, bytes }: Picture): Uint8ClampedArray<ArrayBuffer> {
  if (kind === 'pixels') return new Uint8ClampedArray(bytes);
  palette ??= makePalette();
  return new Uint8ClampedArray(Uint32Array.from(bytes, (level) => palette?.[level] ?? 0).buffer);
}

type Props = { picture: Picture; label: string };

/** What an app offers through `task.preview`. Only numbers come from the app. */
export function LivePicture(props: Props): ReactNode {
  return props.picture.kind === 'line' ? <Line {...props} /> : <Raster {...props} />;
}

function Line({ picture: { bytes }, label }: Props): ReactNode {
  const levels = bytes.length > 1 ? [...bytes] : [...bytes, ...bytes];
  const points = levels.map((level, at) => `${(255 * at) / (levels.length - 1)},${255 - level}`);
  return (
    <svg className="picture" viewBox="-20 -20 295 295" role="img" aria-label={label}>
      <polyline points={points.join(' ')} />
    </svg>
  );
}

function Raster({ picture, label }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;
  useLayoutEffect(() => {
    const image = new ImageData(pixelsOf(picture), picture.width);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [picture]);
  return (
    <canvas ref={canvas} className="picture" {...{ width, height }} role="img" aria-label={label} />
  );
}
