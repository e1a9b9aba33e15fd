// Reads the steps of a page of the manual from its Markdown, so that a test does what a reader would.
import { readPage } from '../../scripts/manual/pages.ts';

export type Step =
  { kind: 'save'; name: string; text: string } | { kind: 'run'; script: string; prints?: string };

/**
 * A block after "Save this as `NAME`:" is a file. A `sh` block is a script, and a `text` block right
 * after it is its stdout. The steps end at the heading `until`.
 */
export function stepsOf(path: string, until: string): Step[] {
  const all = readPage(path).tokens.filter(({ type }) => type !== 'space');
  const end = all.findIndex((token) => token.type === 'heading' && token.text === until);
  if (end < 0) throw new Error(`${path} has no heading "${until}".`);
  return all.slice(0, end).flatMap((token, at): Step[] => {
    if (token.type !== 'code' || token.lang === 'text') return [];
    const next = all[at + 1];
    const prints = next.type === 'code' && next.lang === 'text' ? next.text : undefined;
    if (token.lang === 'sh') return [{ kind: 'run', script: token.text, prints }];
    const name = /Save\s+this\s+as\s+`(.+)`:\s*$/.exec(all[at - 1].raw)?.[1];
    if (!name) throw new Error(`${path} does not say where to save:\n${token.text}`);
    return [{ kind: 'save', name, text: `${token.text}\n` }];
  });
}
