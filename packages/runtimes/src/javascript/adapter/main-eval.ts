// The module for an app that calls `eval` or `Function`. It carries a parser, so that `**` gives the
// same bits in that code too.
import { parse } from 'acorn';
import MagicString from 'magic-string';
import { EVAL_HELPERS, lowerPowers } from '../powers.ts';
import { powers } from './helpers.ts';

export { default, prepareWorker, tidyWorker } from './main.ts';

function lower(code: unknown): unknown {
  if (typeof code !== 'string' || !code.includes('**')) return code;
  const text = new MagicString(code);
  try {
    const options = { allowReturnOutsideFunction: true, preserveParens: true };
    lowerPowers(parse(code, { ecmaVersion: 'latest', ...options }), text, EVAL_HELPERS);
  } catch {
    // The browser has the better message for a syntax error.
    return code;
  }
  return text.toString();
}

Object.defineProperty(globalThis, EVAL_HELPERS, {
  value: { ...powers, lower, lowerAll: (...pieces: unknown[]) => pieces.map(lower) },
});
