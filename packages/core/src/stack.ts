import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';

/** Rewrites a stack's places in the bundle as places in the scientist's own files. */
export function mapStack(stack: string, sourceMap: string | TraceMap): string {
  const map = new TraceMap(sourceMap);
  return stack.replace(/\bapp\.js:([1-9]\d{0,8}):([1-9]\d{0,8})/g, (place, line, column) => {
    const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    if (found.source === null) return place;
    return `${found.source.replace(/^upload:/, '')}:${found.line}:${found.column + 1}`;
  });
}
