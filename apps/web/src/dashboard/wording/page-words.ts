// The server and the hosts word their advice for the command, and a task's error is stored that way.
// A page shows the same advice with its own fields in place of the flags.
import { type FieldFault, type Problem, SETTING_NAMES, settingNamed } from '@tabgrid/core';
import { labelOf, READING_LABELS } from './labels.ts';

type Rule = [flagged: RegExp, words: string | ((...found: string[]) => string)];

/** By flag, the field that stands for it. */
const FIELDS = new Map<string, string>([
  ...SETTING_NAMES.map((name) => [settingNamed(name).flag.split(' ')[0] ?? '', name] as const),
  ['--file', 'files'],
  ['--column', 'columns'],
  ['--sheet', 'sheet'],
  ['--encoding', 'encoding'],
  ['--delimiter', 'delimiter'],
]);

const fieldOf = (flag: string): string => labelOf(FIELDS.get(flag) ?? flag);

/** `verb` with a capital, if the word that it replaces has one. */
const like = (word: string, verb: string): string =>
  /^[A-Z]/.test(word) ? verb.charAt(0).toUpperCase() + verb.slice(1) : verb;

/** Whole phrases of our own, since the rest of a task's error is the app's, and may name its flags. */
const IN_TASK_ERRORS: Rule[] = [
  [
    / with --file or --file-column\./,
    ` under ${labelOf('files')}, or name it in a ${labelOf('fileColumns')}.`,
  ],
  [/(Submit one|[Gg]ive \S+\.py) with --file\b/, (_, what) => `${what} under ${labelOf('files')}`],
  [
    /(If it needs (?:more|longer), raise|Raise that with) (--memory|--max-seconds)\./,
    (_, advice, flag) => `${advice} ${fieldOf(flag)}.`,
  ],
  [/Give --stdout NAME to/, `Fill in ${labelOf('stdout')} to`],
  [/If that is no failure, give --ok-exit/, `If that is no failure, set ${labelOf('okExit')} to`],
  [/--stdin(?= names ")|--stdout(?= has that name too)/, fieldOf],
];

const IN_MESSAGES: Rule[] = [
  ...IN_TASK_ERRORS,
  [/ "tabgrid (?:pools|peers)" lists them\./, ''],
  [
    /"tabgrid host" takes --webgpu and --memory/,
    'a terminal lends with "tabgrid host URL --webgpu --memory MIB"',
  ],
  [
    /with a higher --limit/,
    'with a higher limit, as in "tabgrid serve --limit bagResultBytes=BYTES"',
  ],
  [/with --packages and a mirror or a folder/, 'as "tabgrid serve --packages MIRROR_OR_FOLDER"'],
  [/with (--packages npm=FOLDER)/, (_, flag) => `as "tabgrid serve ${flag}"`],
  [/--reduced exports it/, 'this page shows it under “Reduced result”'],
  [/With --no-checkpoints/, `With no tick at ${labelOf('checkpoints')}`],
  [/submit with --ignore/, `clone the bag with ${labelOf('ignore')} set to`],
  [/with --file(?![\w-])/, `under ${labelOf('files')}`],
  [
    /([Gg]ive )?--(no-)?header\b/,
    (_, give, no) =>
      `${like(give ?? '', 'set')} ${labelOf('header')} to “${no ? 'Is data' : 'Names the columns'}”`,
  ],
  [
    /([Gg]ive )?--no-(workflow|cost)\b/,
    (_, give, name) => `${give ? like(give, 'tick') : 'Ticking'} ${labelOf(name)}`,
  ],
  [
    /([Gg]ive) (--column|--encoding|--delimiter) /,
    (_, give, flag) => `${like(give, 'set')} ${fieldOf(flag)} to `,
  ],
  [/(?<=or |, )(?:--column|--encoding|--delimiter) /, 'to '],
  [
    /([Gg]ive) (--encoding|--delimiter)\b/,
    (_, give, flag) => `${like(give, 'fill in')} ${fieldOf(flag)}`,
  ],
  [
    /(?<![\w-])--[a-z][a-z-]*(?![\w.=:-]*[\w=])/,
    (flag) => (FIELDS.has(flag) ? fieldOf(flag) : flag),
  ],
];

/** What a message quotes is the user's text, or a whole command, and stays as it is. */
const QUOTED = /"(?:[^"\\]|\\.)*"|`[^`]*`/;

function reworded(message: string, rules: readonly Rule[]): string {
  return rules.reduce((text, [flagged, words]) => {
    const pattern = new RegExp(`(${flagged.source})|${QUOTED.source}`, 'g');
    return text.replace(pattern, (whole, found: string | undefined, ...groups: string[]) => {
      if (found === undefined) return whole;
      return typeof words === 'string' ? words : words(found, ...groups);
    });
  }, message);
}

/** For the server's refusals, notes and notices. */
export function inPageWords(message: string): string {
  return reworded(message, IN_MESSAGES);
}

export function taskErrorInPageWords(message: string): string {
  return reworded(message, IN_TASK_ERRORS);
}

/** Whether a message, in page words, points to a field that says how to read the inputs. */
export function namesReadingField(message: string): boolean {
  return Object.keys(READING_LABELS).some((name) => message.includes(labelOf(name)));
}

/** These only group other fields, and have no control of their own. */
const GROUPS = ['inputs', 'requires'];

function faultInPageWords({ path, message }: FieldFault): string {
  const [name, part] = path.filter((key, at) => at > 0 || !GROUPS.includes(String(key)));
  const field = name === undefined ? 'The form' : labelOf(String(name));
  const subject = typeof part === 'number' ? `Item ${part + 1} of ${field}` : field;
  const words = message.replace(/^expected /, 'must be ').replace(/\.?$/, '.');
  const isPredicate = /^(?:must|has|is|needs|names) /.test(words);
  return `${subject}${isPredicate ? '' : ':'} ${words}`;
}

export function problemInPageWords({ message, faults }: Problem['error']): string {
  return faults ? faults.map(faultInPageWords).join(' ') : inPageWords(message);
}
