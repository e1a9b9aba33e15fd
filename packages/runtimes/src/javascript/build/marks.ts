// Marks the statements around an app's loops, so that a resumed task can tell the draws that it
// repeats from those that go on. See `Sources.mark`.
import type { AnyNode, Node, Statement } from 'acorn';
import { ancestor } from 'acorn-walk';
import type MagicString from 'magic-string';

const isFunction = (node: Node): boolean => /Function/.test(node.type);
const isLoop = (node: Node): boolean => /^(For|While|DoWhile|Labeled)/.test(node.type);
const isNamed = (node: AnyNode, name: string): boolean =>
  node.type === 'Identifier' && node.name === name;

/** The functions that run once in a task: its default export, and those that read `task.restored`. */
function entryFunctions(tree: Node, runName: string): Set<AnyNode> {
  const found = new Set<AnyNode>();
  const addInnermost = (ancestors: AnyNode[]): void => {
    const owner = ancestors.findLast(isFunction);
    if (owner) found.add(owner);
  };
  ancestor(tree, {
    MemberExpression({ property }, _, ancestors) {
      if (isNamed(property, 'restored')) addInnermost(ancestors);
    },
    ObjectPattern({ properties }, _, ancestors) {
      const reads = properties.some((each) => 'key' in each && isNamed(each.key, 'restored'));
      if (reads) addInnermost(ancestors);
    },
    FunctionDeclaration(node, _, ancestors) {
      if (ancestors.length === 2 && node.id?.name === runName) found.add(node);
    },
    VariableDeclarator({ id, init }, _, ancestors) {
      if (ancestors.length === 3 && isNamed(id, runName) && init && isFunction(init))
        found.add(init);
    },
  });
  return found;
}

/** The functions with a loop that may save, by itself or through a function that it awaits. */
function loopingFunctions(tree: Node): Set<AnyNode> {
  const found = new Set<AnyNode>();
  const addIfInLoop = (ancestors: AnyNode[]): void => {
    const at = ancestors.findLastIndex(isFunction);
    if (at >= 0 && ancestors.slice(at).some(isLoop)) found.add(ancestors[at] as AnyNode);
  };
  ancestor(tree, {
    AwaitExpression: (_node, _, ancestors) => addIfInLoop(ancestors),
    MemberExpression({ property }, _, ancestors) {
      if (isNamed(property, 'checkpoint')) addIfInLoop(ancestors);
    },
  });
  return found;
}

function branchesOf(statement: Statement): (Statement | null | undefined)[] {
  if (statement.type === 'IfStatement') return [statement.consequent, statement.alternate];
  if (statement.type === 'BlockStatement') return [statement];
  if (statement.type !== 'TryStatement') return [];
  return [statement.block, statement.handler?.body, statement.finalizer];
}

export function addMarks(tree: Node, runName: string, text: MagicString, helpers: string): void {
  function mark(statement: Statement, inHelper: boolean): void {
    const { start, end } = statement;
    for (const branch of branchesOf(statement)) if (branch) markBranch(branch, inHelper);
    if (!isLoop(statement)) {
      text.prependRight(start, `${helpers}.mark(${start}, ${inHelper}); `);
      return;
    }
    if (statement.type === 'ForOfStatement') {
      const { right } = statement;
      text.prependRight(right.start, `${helpers}.beginTurns(${start}, `).appendLeft(right.end, ')');
    }
    text.prependRight(start, `${helpers}.enterLoop(${start}, ${inHelper}); try { `);
    text.appendLeft(end, ` } finally { ${helpers}.leaveLoop(${start}); }`);
  }
  function markBranch(branch: Statement, inHelper: boolean): void {
    if (branch.type === 'BlockStatement') for (const each of branch.body) mark(each, inHelper);
    else {
      mark(branch, inHelper);
      text.prependRight(branch.start, '{ ').appendLeft(branch.end, ' }');
    }
  }
  const entries = entryFunctions(tree, runName);
  const functions = [...new Set([...entries, ...loopingFunctions(tree)])];
  // Inner functions go first, since what is put around a statement must enclose their marks.
  for (const node of functions.sort((a, b) => b.start - a.start)) {
    const body = Reflect.get(node, 'body');
    // What a generator does between two yields is part of its consumer's loop.
    if (body.type !== 'BlockStatement' || Reflect.get(node, 'generator')) continue;
    markBranch(body, !entries.has(node));
  }
}
