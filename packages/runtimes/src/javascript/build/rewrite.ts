// Turns a bundled app into the function `TABGRID_APP`, which evaluates it afresh at each call.
import remapping from '@jridgewell/remapping';
import { type AnyNode, type CallExpression, type NewExpression, type Program, parse } from 'acorn';
import { simple } from 'acorn-walk';
import MagicString from 'magic-string';
import { EVAL_HELPERS, lowerPowers } from '../powers.ts';
import { addMarks } from './marks.ts';

const HELPERS = 'TABGRID';

export interface Rewritten {
  code: string;
  sourceMap: string;
  /** Whether the app makes code out of text. */
  evaluates: boolean;
}

/** Takes out the list of exports that ends a bundle. Returns each one's variable, by its name. */
function takeExports({ body }: Program, text: MagicString): Map<string, string> {
  const exported = new Map<string, string>();
  for (const node of body) {
    if (node.type !== 'ExportNamedDeclaration') continue;
    for (const { exported: outer, local } of node.specifiers) {
      if ('name' in outer && 'name' in local) exported.set(outer.name, local.name);
    }
    text.remove(node.start, node.end);
  }
  return exported;
}

/** Also sees through `(0, eval)` and `globalThis.eval`. */
function nameOf(callee: AnyNode | undefined): string | undefined {
  if (callee?.type === 'ParenthesizedExpression') return nameOf(callee.expression);
  if (callee?.type === 'SequenceExpression') return nameOf(callee.expressions.at(-1));
  if (callee?.type !== 'MemberExpression') return callee?.type === 'Identifier' ? callee.name : '';
  return /^(globalThis|self)$/.test(nameOf(callee.object) ?? '') ? nameOf(callee.property) : '';
}

function lowerEvaluated(tree: Program, text: MagicString): boolean {
  let found = false;
  const visit = ({ callee, arguments: given }: CallExpression | NewExpression): void => {
    const name = nameOf(callee);
    const [first, last] = [given[0], given.at(name === 'eval' ? 0 : -1)];
    if (!first || !last || (name !== 'eval' && name !== 'Function')) return;
    if (given.every((each) => each.type === 'Literal' && !each.raw?.includes('**'))) return;
    text.prependRight(
      first.start,
      name === 'eval' ? `${EVAL_HELPERS}.lower(` : `...${EVAL_HELPERS}.lowerAll(`,
    );
    text.appendLeft(last.end, ')');
    found = true;
  };
  simple(tree, { CallExpression: visit, NewExpression: visit });
  return found;
}

export function rewrite(code: string, sourceMap: string): Rewritten {
  const tree = parse(code, { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true });
  const text = new MagicString(code);
  if (code.startsWith('#!')) text.remove(0, code.indexOf('\n'));
  const exported = takeExports(tree, text);
  const [run = '', setup] = [exported.get('default'), exported.get('setup')];
  lowerPowers(tree, text, HELPERS);
  const evaluates = lowerEvaluated(tree, text);
  if (code.includes('checkpoint')) addMarks(tree, run, text, HELPERS);
  text.prepend(`async function TABGRID_APP(${HELPERS}) {\n`);
  text.append(`\nreturn { default: ${run}, setup: ${setup} };\n}\n`);
  const edits = text.generateMap({ hires: 'boundary' }).toString();
  const chained = remapping([edits, sourceMap], () => null, { excludeContent: true });
  return { code: text.toString(), sourceMap: chained.toString(), evaluates };
}
