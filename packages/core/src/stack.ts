import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';

const PLACE = /\bapp\.js:([1-9]\d{0,8}):([1-9]\d{0,8})/;

/** Rewrites a stack's places in the bundle as places in the scientist's own files. Drops the others. */
export function mapStack(stack: string, sourceMap: string | TraceMap): string {
  const map = new TraceMap(sourceMap);
  const rewrite = (frame: string, at: number): string[] => {
    const [place, line, column] = PLACE.exec(frame) ?? [];
    if (!place) return [frame];
    const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    if (found.source === null) return at === 0 ? [frame] : [];
    const file = found.source.replace(/^upload:/, '');
    return [frame.replace(place, () => `${file}:${found.line}:${found.column + 1}`)];
  };
  return stack.split('\n').flatMap(rewrite).join('\n');
}
