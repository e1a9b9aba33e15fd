// A shell turns `--file data/*` into one value and many more arguments. The flag takes no list itself,
// since the app may follow it.
import { Refusal } from '@tabgrid/core';

export function withGlobs<Flags extends { file?: string[] }>(
  act: (app: string, flags: Flags) => Promise<void>,
): (first: string, more: string[], flags: Flags) => Promise<void> {
  return (first, more, flags) => {
    if (more.length === 0) return act(first, flags);
    const words = process.argv;
    const paths = [first, ...more];
    const isInGlob = (path: string): boolean => {
      const flagAt = words.findLastIndex(
        (word, at) => at < words.indexOf(path) && word.startsWith('-'),
      );
      return /^--file(?:=|$)/.test(words[flagAt] ?? '');
    };
    const apps = paths.filter((path) => !isInGlob(path));
    if (apps.length > 1) {
      throw new Refusal(
        `Give one app, not ${apps.length}. Compile several sources with \`tabgrid build\`, and give data with --file.`,
      );
    }
    const app = apps[0] ?? more.at(-1) ?? first;
    return act(app, {
      ...flags,
      file: [...(flags.file ?? []), ...paths.filter((path) => path !== app)],
    });
  };
}
