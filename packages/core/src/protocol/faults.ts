// Says in plain words what a schema found wrong. A message that the schema gives itself is kept.
import type { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { countOf } from '../words.ts';
import type { FieldFault } from './common.ts';

type Issue = z.core.$ZodIssue;

const LISTED_FAULTS = 5;
/** A fault can quote the request, as when it lists unknown keys. */
const FAULT_LENGTH = 400;
/** How each of zod's own messages starts. */
const BUILT_IN = /^(?:Invalid|Too (?:big|small)|Unrecognized)\b/;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

const FORMATS: Record<string, string> = {
  url: 'an address such as https://example.org',
  datetime: 'a time such as 2031-03-04T09:00:00Z',
  uuid: 'a UUID',
};

const eitherOf = (choices: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices.map(String));

function boundOf(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [bound, within, strictly] =
    issue.code === 'too_big'
      ? [issue.maximum, 'at most', 'below']
      : [issue.minimum, 'at least', 'above'];
  const unit = { string: 'character', array: 'item' }[issue.origin as string];
  if (!unit) {
    const number = bound.toLocaleString('en-US', { maximumFractionDigits: 20 });
    return `must be ${issue.inclusive === false ? strictly : within} ${number}`;
  }
  if (issue.code === 'too_small' && bound === 1) return 'must not be empty';
  return `must have ${issue.exact ? 'exactly' : within} ${countOf(Number(bound), unit)}`;
}

/** The faults within the one form that a value has the type of, or else the types that it may have. */
function unionFault({ errors }: z.core.$ZodIssueInvalidUnion): string {
  const firsts = errors.flatMap(([first]) => first ?? []);
  const kinds = firsts.flatMap((first) =>
    first.code === 'invalid_type' && first.path.length === 0
      ? (KINDS[first.expected] ?? first.expected)
      : [],
  );
  const [nearest, rival] = firsts.filter(
    ({ code, path }) => code !== 'invalid_type' || path.length > 0,
  );
  if (nearest && !rival) return textOf(faultOf(nearest));
  if (nearest || kinds.length === 0) return 'has none of the forms that it may take';
  return `must be ${eitherOf([...new Set(kinds)])}`;
}

function wordsFor(issue: Issue): string {
  if (!BUILT_IN.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      return issue.message.endsWith('received undefined')
        ? 'must be given'
        : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_big':
    case 'too_small':
      return boundOf(issue);
    case 'invalid_value':
      return `must be ${eitherOf(issue.values)}`;
    case 'unrecognized_keys':
      return `has no field ${eitherOf(issue.keys.slice(0, LISTED_FAULTS).map((key) => `"${key}"`))}`;
    case 'invalid_format':
      return issue.format in FORMATS
        ? `must be ${FORMATS[issue.format]}`
        : 'is not written in a way that it may be';
    case 'invalid_key':
      return issue.issues[0]
        ? `its name ${wordsFor(issue.issues[0])}`
        : 'has a name that is not allowed';
    case 'invalid_union':
      return unionFault(issue);
    default:
      return 'is not allowed';
  }
}

export function faultOf(issue: Issue): FieldFault {
  const path = issue.path.map((key) =>
    typeof key === 'number' ? key : String(key).slice(0, FAULT_LENGTH / 4),
  );
  return { path, message: wordsFor(issue).slice(0, FAULT_LENGTH) };
}

function textOf({ path, message }: FieldFault): string {
  if (path.length > 0) return `${path.join('.')}: ${message}`;
  return /^(?:must|has|is) /.test(message) ? `It ${message}` : message;
}

function faultsOf({ issues }: z.ZodError): FieldFault[] {
  return issues.slice(0, LISTED_FAULTS).map(faultOf);
}

/** The first few things that a schema found wrong, each with its place. */
export function faultsIn(error: z.ZodError): string {
  return faultsOf(error).map(textOf).join('; ');
}

/** A request of the wrong shape. It keeps its faults apart, so that a page can name its own fields. */
export class ShapeRefusal extends Refusal {
  readonly faults: FieldFault[];

  constructor(error: z.ZodError) {
    super(faultsIn(error));
    this.faults = faultsOf(error);
  }
}
