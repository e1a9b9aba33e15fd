// Marks the statements around an app's loops, so that a resumed task can tell the draws that it
// repeats from those that go on. See `Sources.mark`.
import type { AnyNode, Node, Statement } from 'acorn';
import { ancestor } from 'acorn-walk';
import type MagicString from 'magic-string';

const isFunction = (node: Node): boolean => /Function/.test(node.type);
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

function branchesOf(statement: Statement): (Statement | null | undefined)[] {
  if (statement.type === 'IfStatement') return [statement.consequent, statement.alternate];
  if (statement.type === 'BlockStatement') return [statement];
  if (statement.type !== 'TryStatement') return [];
  return [statement.block, statement.handler?.body, statement.finalizer];
}

export function addMarks(tree: Node, runName: string, text: MagicString, helpers: string): void {
  function mark(statement: Statement): void {
    const { type, start, end } = statement;
    for (const branch of branchesOf(statement)) if (branch) markBranch(branch);
    const isLoop = /^(For|While|DoWhile|Labeled)/.test(type);
    text.prependRight(start, `${helpers}.${isLoop ? 'enterLoop' : 'mark'}(${start}); `);
    if (isLoop) text.appendLeft(end, ` ${helpers}.leaveLoop(${start});`);
  }
  function markBranch(branch: Statement): void {
    if (branch.type === 'BlockStatement') branch.body.forEach(mark);
    else {
      mark(branch);
      text.prependRight(branch.start, '{ ').appendLeft(branch.end, ' }');
    }
  }
  // Inner functions go first, since what is put around a statement must enclose their marks.
  for (const node of [...entryFunctions(tree, runName)].sort((a, b) => b.start - a.start)) {
    const body = Reflect.get(node, 'body');
    if (body.type === 'BlockStatement') markBranch(body);
  }
}
