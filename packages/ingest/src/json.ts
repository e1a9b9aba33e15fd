import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { type Limits, Refusal } from '@tabgrid/core';
import { exactNumber } from './numbers.ts';
import {
  type InputFile,
  quote,
  sourceCharsLimit,
  type TaskInput,
  taskInputOf,
  tooLarge,
} from './task-input.ts';
import { openText } from './text.ts';

/** Hands numbers over as they were written, so that none is rounded unseen. */
class VerbatimTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    return text as unknown as number;
  }
}

const AN_ARRAY = 'a .json file holds one array, [...], with an item for each task';
const A_LINE_EACH = 'a .jsonl file holds one whole value on each line';

export function readJson(file: InputFile, limits: Limits): AsyncGenerator<TaskInput[]> {
  return readValues(file, limits, true);
}

export function readJsonLines(file: InputFile, limits: Limits): AsyncGenerator<TaskInput[]> {
  return readValues(file, limits, false);
}

async function* readValues(
  file: InputFile,
  limits: Limits,
  inArray: boolean,
): AsyncGenerator<TaskInput[]> {
  const shape = inArray
    ? `${AN_ARRAY}. If it has one input a line, rename it to .jsonl`
    : `${A_LINE_EACH}. If it is one array of inputs, rename it to .json`;
  const tokenizer = new VerbatimTokenizer();
  const parser = new TokenParser({
    paths: [inArray ? '$.*' : '$'],
    keepStack: false,
    separator: '',
  });
  /** For each open array or object, the keys seen in it. */
  const open: (Set<unknown> | undefined)[] = [];
  let inputs: TaskInput[] = [];
  let [line, firstLine, count, pendingChars] = [1, 0, 0, 0];
  let previous: unknown;
  let lastWasArray = false;
  const where = (): string => `${file.name}, line ${line}${inArray ? `, item ${count + 1}` : ''}`;
  const misshapen = (): Refusal => new Refusal(`${file.name}, line ${line}: ${shape}.`);

  tokenizer.onToken = ({ token, value }): void => {
    if (open.length === 0) {
      if (inArray ? firstLine > 0 || token !== TokenType.LEFT_BRACKET : firstLine === line) {
        throw misshapen();
      }
      firstLine = line;
    } else if (!inArray && firstLine !== line) {
      throw new Refusal(`${file.name}, line ${firstLine}: the value is not complete: ${shape}.`);
    }
    if (token === TokenType.LEFT_BRACE) open.push(new Set());
    else if (token === TokenType.LEFT_BRACKET) open.push(undefined);
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) open.pop();
    if (open.length - Number(inArray) > limits.nestingDepth) {
      throw Refusal.overLimit(
        `${where()}: the input's nesting`,
        'nestingDepth',
        limits.nestingDepth,
      );
    }
    parser.write({ token, value: token === TokenType.NUMBER ? numberOf(String(value)) : value });
    if (token === TokenType.COLON) {
      const keys = open.at(-1);
      if (keys?.has(previous)) {
        throw new Refusal(`${where()}: the key ${quote(String(previous))} comes twice. Keep one.`);
      }
      keys?.add(previous);
    }
    previous = value;
  };
  const numberOf = (text: string): number | string => {
    const value = exactNumber(text) ?? (/^-?\d+$/.test(text) ? text : undefined);
    if (value !== undefined) return value;
    throw new Refusal(`${where()}: ${quote(text)} is out of a number's range. Put it in quotes.`);
  };
  parser.onValue = ({ value }): void => {
    inputs.push(taskInputOf(value, where(), limits));
    lastWasArray = Array.isArray(value) && value.some((item) => typeof item === 'object');
    count++;
    pendingChars = 0;
  };
  const write = (text: string): void => {
    try {
      tokenizer.write(text);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const near = quote(text.trim());
      throw new Refusal(
        `${where()}: not valid JSON, near ${near}. Look for a missing or extra comma, ` +
          'a comment, NaN, or text that is not in double quotes.',
      );
    }
  };

  for await (const text of (await openText(file))()) {
    for (const piece of text.split(/(?<=\n)/)) {
      pendingChars += piece.length;
      write(piece);
      if (piece.endsWith('\n')) line++;
    }
    if (pendingChars > sourceCharsLimit(limits)) throw tooLarge(where(), limits);
    yield inputs;
    inputs = [];
  }
  write('\n');
  if (open.length > 0) {
    const at = inArray ? where() : `${file.name}, line ${firstLine}`;
    throw new Refusal(`${at}: the file ends in the middle of a value. Was it cut short?`);
  }
  if (!inArray && count === 1 && lastWasArray) throw new Refusal(`${file.name}: ${shape}.`);
  yield inputs;
}
