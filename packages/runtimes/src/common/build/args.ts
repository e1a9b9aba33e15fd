import { Refusal } from '@tabgrid/core';
import { split } from 'shlex';

/** One argument in pieces: text at even places, and a column's name at odd ones. */
export type Argument = string[];

const BRACES = /\{\{|\}\}|\{([^{}]*)\}|[{}]/g;
const LITERAL = 'Write {column} for a cell, and {{ or }} for a brace.';

/** Splits before any cell is put in, so that a cell is never read as shell syntax. */
export function parseArgs(template: string, flag = '--args'): Argument[] {
  if (template.includes('\0')) throw new Refusal(`${flag} holds a NUL character. Remove it.`);
  const columns: string[] = [];
  // A column's name may hold spaces and quotes, so a NUL stands in for it during the split.
  const masked = template.replace(BRACES, (found, column: string | undefined) => {
    if (found === '{{' || found === '}}') return found.slice(1);
    if (!column) throw new Refusal(`${flag} has a stray ${found}. ${LITERAL}`);
    columns.push(column);
    return '\0';
  });
  let words: string[];
  try {
    words = split(masked);
  } catch {
    throw new Refusal(`${flag} ends inside a quote or after a backslash. Close the quote.`);
  }
  return words.map((word) =>
    word.split('\0').flatMap((text, at) => (at === 0 ? [text] : [columns.shift() ?? '', text])),
  );
}

function checkCells(flag: string, args: readonly Argument[], input: unknown, index: number): void {
  const isRow = typeof input === 'object' && input !== null;
  const row = (isRow ? input : {}) as Record<string, unknown>;
  for (const column of args.flatMap((pieces) => pieces.filter((_, at) => at % 2 === 1))) {
    if (!Object.hasOwn(row, column)) {
      const names = Object.keys(row).slice(0, 20).join(', ') || 'none';
      throw new Refusal(
        `${flag} names {${column}}, but task ${index} has no such column; it has ${names}. ${LITERAL}`,
      );
    }
    const cell = row[column];
    if (typeof cell === 'string' && cell.includes('\0')) {
      throw new Refusal(
        `Task ${index} has a NUL character in ${column}, which an argument cannot hold. Read it from stdin.`,
      );
    }
  }
}

export function parseEnv(template: string): Argument[] {
  const variables = parseArgs(template, '--env');
  if (variables.every(([start = '']) => /^\w+=/.test(start))) return variables;
  throw new Refusal("--env takes words of the form NAME=VALUE, as in 'MODE=fast SEED={seed}'.");
}

/** A file's name is one piece, whatever spaces it has. */
export function parseStdin(template: string): Argument {
  return template.split(/\{([^{}]+)\}/);
}

/** Refuses a row that cannot fill a command's templates. Other apps have none. */
export function checkerOfArgs({
  args = '',
  env = '',
  stdin = '',
}: {
  args?: string;
  env?: string;
  stdin?: string;
}): (input: unknown, index: number) => void {
  const templates = {
    '--args': parseArgs(args),
    '--env': parseEnv(env),
    '--stdin': [parseStdin(stdin)],
  };
  return (input, index) => {
    for (const [flag, each] of Object.entries(templates)) checkCells(flag, each, input, index);
  };
}
