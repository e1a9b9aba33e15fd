// What a volunteer or a team may be called. It needs no zod, so that the volunteer page can check too.
import { MAX_NAME_CODE_UNITS, MAX_NAME_LENGTH } from './bounds.ts';

/** The flag of a part of a country, such as Scotland, spells the part's code in invisible tags. */
const SUBDIVISION_FLAG =
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/gu;
/** The joiners are let through, since some scripts and many emoji need them. */
const INVISIBLE = /(?!\p{Join_Control})[\p{Cc}\p{Cs}\p{Cf}]/u;
const LEGIBLE = /(?!\p{DI})[\p{L}\p{N}\p{S}]/u;

export function tidyName(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim();
}

/** Characters are counted as a reader sees them, so that a flag or a family is one. */
function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  if (name.length > MAX_NAME_CODE_UNITS) return true;
  return [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH;
}

/** What is wrong with a tidied name, in words that follow "The name". */
export function faultInName(name: string): string | undefined {
  if (isTooLong(name)) {
    return `is too long: it may have ${MAX_NAME_LENGTH} characters, or fewer if many are emoji`;
  }
  if (INVISIBLE.test(name.replace(SUBDIVISION_FLAG, ''))) {
    return 'must not hold invisible characters, or ones that change the direction of text';
  }
  return LEGIBLE.test(name) ? undefined : 'needs a letter, a digit or an emoji';
}
