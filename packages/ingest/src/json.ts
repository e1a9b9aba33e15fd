import { isParent, type Limits, Numeral, Refusal, readWritten, type Written } from '@tabgrid/core';
import { exactNumber } from './numbers.ts';
import { type InputRecord, readRecords } from './records.ts';
import type { Rules } from './rules.ts';
import { type InputFile, quote, sourceCharsLimit, type TaskInput, tooLarge } from './task-input.ts';
import { openText } from './text.ts';

const AN_ARRAY =
  'a .json file holds one array, [...], with an item for each task. If it has one input a line, rename it to .jsonl';
const A_LINE_EACH =
  'a .jsonl file holds one whole value on each line. If it is one array of inputs, rename it to .json';

function checkRange(value: Written, where: string): void {
  if (value instanceof Numeral) {
    if (exactNumber(value.text) !== undefined) return;
    throw new Refusal(
      `${where}: ${quote(value.text)} is out of a number's range. Put it in quotes.`,
    );
  }
  if (typeof value === 'object')
    for (const each of Object.values(value ?? {})) checkRange(each, where);
}

function recordOf(text: string, where: string): InputRecord {
  const onTwice = (key: string): never => {
    throw new Refusal(`${where}: the key ${quote(key)} comes twice. Keep one.`);
  };
  try {
    const value = readWritten(text, { bareWords: true, onTwice });
    if (/[eE][+-]?\d{3}/.test(text)) checkRange(value, where);
    return { value, where };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `${where}: not valid JSON, in ${quote(text.trim())}. Look for a missing or extra comma, ` +
        'a comment, or text that is not in double quotes.',
    );
  }
}

/** Cuts a text into its values, so that a file of any size is read a value at a time. */
async function* recordsIn(
  pieces: AsyncIterable<string>,
  name: string,
  inArray: boolean,
  limits: Limits,
): AsyncGenerator<InputRecord[]> {
  const outer = Number(inArray);
  let records: InputRecord[] = [];
  let [line, firstLine, count, depth] = [1, 0, 0, 0];
  let [inString, isEscaped, wasOpened] = [false, false, false];
  let pending = '';
  let lastHoldsRows = false;
  const where = (): string =>
    `${name}, line ${firstLine || line}${inArray ? `, item ${count + 1}` : ''}`;
  const misshapen = (): Refusal => new Refusal(`${name}, line ${line}: ${AN_ARRAY}.`);
  function endValue(text: string, mayBeEmpty: boolean): void {
    if (firstLine > 0 || !mayBeEmpty) {
      const record = recordOf(pending + text, where());
      lastHoldsRows = Array.isArray(record.value) && record.value.some(isParent);
      records.push(record);
      count++;
    }
    [pending, firstLine] = ['', 0];
  }

  function scan(piece: string): void {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (!inString && (char === ' ' || char === '\t')) continue;
      if (char === '\n') {
        if (!inArray) {
          if (depth > 0)
            throw new Refusal(`${where()}: the value is not complete: ${A_LINE_EACH}.`);
          endValue(piece.slice(start, at), true);
          start = at + 1;
        }
        line++;
      } else if (inString) {
        inString = isEscaped || char !== '"';
        isEscaped = !isEscaped && char === '\\';
      } else if (depth < outer) {
        if (wasOpened || char !== '[') throw misshapen();
        [wasOpened, depth, start, pending] = [true, 1, at + 1, ''];
      } else if (inArray && depth === 1 && (char === ',' || char === ']')) {
        endValue(piece.slice(start, at), char === ']' && count === 0);
        start = at + 1;
        if (char === ']') depth = 0;
      } else {
        firstLine ||= line;
        inString = char === '"';
        if (char === '[' || char === '{') depth++;
        else if ((char === ']' || char === '}') && depth > outer) depth--;
        if (depth - outer > limits.nestingDepth) {
          throw Refusal.overLimit(
            `${where()}: the input's nesting`,
            'nestingDepth',
            limits.nestingDepth,
          );
        }
      }
    }
    pending += piece.slice(start);
    if (pending.length > sourceCharsLimit(limits)) throw tooLarge(where(), limits);
  }

  for await (const piece of pieces) {
    scan(piece);
    yield records;
    records = [];
  }
  if (depth > 0)
    throw new Refusal(`${where()}: the file ends in the middle of a value. Was it cut short?`);
  scan('\n');
  if (!inArray && count === 1 && lastHoldsRows) throw new Refusal(`${name}: ${A_LINE_EACH}.`);
  yield records;
}

async function* readValues(
  file: InputFile,
  rules: Rules,
  inArray: boolean,
): AsyncGenerator<TaskInput[]> {
  const text = await openText(file, rules);
  yield* readRecords(() => recordsIn(text(), file.name, inArray, rules.limits), file.name, rules);
}

export function readJson(file: InputFile, rules: Rules): AsyncGenerator<TaskInput[]> {
  return readValues(file, rules, true);
}

export function readJsonLines(file: InputFile, rules: Rules): AsyncGenerator<TaskInput[]> {
  return readValues(file, rules, false);
}
