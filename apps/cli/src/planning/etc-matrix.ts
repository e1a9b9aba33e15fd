// A matrix of expected times: a line `tasks hosts kind` and then the times, task by task, or just one
// task a line. The kind says how consistent the matrix is, and a plan does not need it.
import { Refusal } from '@tabgrid/core';
import type { InputFile } from '@tabgrid/ingest';
import { range } from 'd3-array';
import { numbersOf, readLines } from './number-lines.ts';

/** A spreadsheet's error, such as #DIV/0!, is a bad time and not a comment. */
const COMMENT = /^#(?!N\/A|[A-Z/0]+[!?])/;
/** Sums of such times cannot overflow. */
const MAX_TIME = 1e100;

interface Row {
  readonly where: string;
  readonly values: number[];
}

function sizesIn(
  { values }: Row,
  below: readonly Row[],
): { tasks: number; hosts: number } | undefined {
  const [tasks = 0, hosts = 0, kind = 0, ...rest] = values;
  const whole = [tasks, hosts].every((size) => Number.isInteger(size) && size > 0);
  // Above lines of three times, a line of three that does not end in 0 is a task too.
  const isKind =
    kind === 0 || ([1, 2].includes(kind) && below.some((row) => row.values.length !== 3));
  return whole && isKind && rest.length === 0 ? { tasks, hosts } : undefined;
}

function checkWidths(rows: readonly Row[], width: number): void {
  const odd = rows.find(({ values }) => values.length !== width);
  if (!odd) return;
  throw new Refusal(
    `${odd.where}: expected ${width} times, one for each host, and found ${odd.values.length}.`,
  );
}

export async function readEtcMatrix(file: InputFile): Promise<number[][]> {
  const rows: Row[] = [];
  for await (const line of readLines(file, COMMENT)) {
    const values = numbersOf(line);
    const bad = values.find((time) => time < 0 || time > MAX_TIME);
    if (bad !== undefined) {
      throw new Refusal(`${line.where}: ${bad} is not a time. Times are from 0 to 1e100.`);
    }
    rows.push({ where: line.where, values });
  }
  const [first, ...rest] = rows;
  if (!first) throw new Refusal(`${file.name} holds no times.`);

  const sizes = sizesIn(first, rest);
  const times = rest.flatMap(({ values }) => values);
  const [count, hosts, kind] = first.values;
  if (
    !sizes &&
    first.values.length === 3 &&
    count === rest.length &&
    hosts === 3 &&
    (kind === 1 || kind === 2)
  ) {
    throw new Refusal(
      `${first.where} may give the matrix's size, or the first task's times. End it in 0 if it is the size, ` +
        'and otherwise put the line "TASKS HOSTS 0" above it.',
    );
  }
  if (sizes && times.length === sizes.tasks * sizes.hosts) {
    const { tasks, hosts } = sizes;
    // Lines of any other length would suggest that the times come host by host.
    if (rest.length > 1 && rest.length < times.length) checkWidths(rest, hosts);
    return range(tasks).map((task) => times.slice(task * hosts, (task + 1) * hosts));
  }
  // Two whole numbers may as well be the first task's times on two hosts.
  const isRagged = first.values[2] && rest.some(({ values }) => values.length !== 1);
  if (
    sizes &&
    !isRagged &&
    (first.values.length === 3 || rest.some(({ values }) => values.length !== 2))
  ) {
    throw new Refusal(
      `${first.where} announces ${sizes.tasks} tasks on ${sizes.hosts} hosts, which is ` +
        `${sizes.tasks * sizes.hosts} times, but ${times.length} follow. ` +
        'Start the file with the line "TASKS HOSTS 0", and give every time.',
    );
  }
  checkWidths(rows, first.values.length);
  if (first.values.length === 1) {
    throw new Refusal(
      `${first.where}: with one time a line, the file must start with the line "TASKS HOSTS 0".`,
    );
  }
  return rows.map(({ values }) => values);
}
