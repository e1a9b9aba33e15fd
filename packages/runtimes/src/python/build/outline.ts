// What a Python file imports, and whether it has a `run`.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

/**
 * - `certain`: at the top level.
 * - `possible`: in a function or a branch.
 * - `guarded`: under a `try`, so the code may do without it.
 */
export type Need = 'certain' | 'possible' | 'guarded';

export interface Import {
  /** How many dots it starts with. */
  level: number;
  /** The parts of the module's name. */
  path: string[];
  /** What follows `from … import`. Each may be a module too. */
  names: string[];
  /** The names that it gives the file's top level. */
  binds: string[];
  need: Need;
  /** Under `if __name__ == "__main__"`. */
  isInMain: boolean;
}

export interface Outline {
  imports: Import[];
  /** It assigns to `run`, or defines one that could be called with an input and a task. */
  hasRun: boolean;
}

interface Context extends Pick<Import, 'need' | 'isInMain'> {
  isTopLevel: boolean;
}

const MAIN_TEST = /^\(?(__name__==['"]__main__['"]|['"]__main__['"]==__name__)\)?$/;
const TYPES_TEST = /^(\w+\.)?TYPE_CHECKING$/;
const IMPORTER = /^(__import__|(importlib\.)?import_module)$/;

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== 'Comment') children.push(child);
  }
  return children;
}

function splitAt(words: string[], separator: string): string[][] {
  const parts: string[][] = [[]];
  for (const word of words) {
    if (word === separator) parts.push([]);
    else parts.at(-1)?.push(word);
  }
  return parts.filter((part) => part.length > 0);
}

function importsIn(words: string[]): Omit<Import, keyof Context>[] {
  const at = words.indexOf('import');
  const items = splitAt(
    words.slice(at + 1).filter((word) => !'()'.includes(word)),
    ',',
  ).map((item) => {
    const [name = [], [alias] = []] = splitAt(item, 'as');
    const path = name.filter((word) => word !== '.');
    return { path, bound: alias ?? path[0] ?? '' };
  });
  if (at === 0)
    return items.map(({ path, bound }) => ({ level: 0, path, names: [], binds: [bound] }));
  const from = words.slice(1, at).join('');
  return [
    {
      level: from.search(/[^.]|$/),
      path: from.split('.').filter(Boolean),
      names: items.map(({ path }) => path.join('.')),
      binds: items.map(({ bound }) => bound),
    },
  ];
}

function takesTwo(parameters: SyntaxNode): boolean {
  let [positional, required, isPastStar] = [0, 0, false];
  const kinds = childrenOf(parameters).map(({ name }) => name);
  for (const [first, ...rest] of splitAt(kinds.slice(1, -1), ',')) {
    if (first === '*' && rest.length > 0) positional = Infinity;
    isPastStar ||= first === '*';
    if (first !== 'VariableName') continue;
    if (!isPastStar) positional++;
    if (!rest.includes('AssignOp')) required += isPastStar ? Infinity : 1;
  }
  return positional >= 2 && required <= 2;
}

export function outlineOf(source: Uint8Array): Outline {
  const code = new TextDecoder().decode(source).replace(/\r\n?/g, '\n');
  const outline: Outline = { imports: [], hasRun: false };
  const textOf = (node?: SyntaxNode | null): string => code.slice(node?.from ?? 0, node?.to ?? 0);
  const isRun = (node: SyntaxNode): boolean =>
    node.name === 'VariableName' && textOf(node) === 'run';

  function note(node: SyntaxNode, { isTopLevel, need, isInMain }: Context): void {
    const isVisible = isTopLevel && !isInMain;
    if (node.name === 'ImportStatement') {
      for (const each of importsIn(childrenOf(node).map(textOf).filter(Boolean)))
        outline.imports.push({ ...each, binds: isVisible ? each.binds : [], need, isInMain });
    } else if (node.name === 'CallExpression' && IMPORTER.test(textOf(node.firstChild))) {
      const [, name] = /^\(\s*['"](\w[\w.]*)['"]\s*[,)]/.exec(textOf(node.lastChild)) ?? [];
      if (name)
        outline.imports.push({
          level: 0,
          path: name.split('.'),
          names: [],
          binds: [],
          need,
          isInMain,
        });
    } else if (isVisible && node.name === 'AssignStatement') {
      outline.hasRun ||= childrenOf(node).slice(0, -1).some(isRun);
    } else if (isVisible && /^(Function|Class)Definition$/.test(node.name)) {
      const parameters = node.getChild('ParamList');
      const isOpaque = !parameters || node.parent?.name === 'DecoratedStatement';
      if (childrenOf(node).some(isRun)) outline.hasRun ||= isOpaque || takesTwo(parameters);
    }
  }

  /** Nothing for a body that never runs. */
  function contextOf(body: SyntaxNode, outer: Context): Context | undefined {
    const owner = body.parent?.name;
    const test = owner === 'IfStatement' ? textOf(body.prevSibling).replace(/\s/g, '') : '';
    if (TYPES_TEST.test(test)) return undefined;
    if (MAIN_TEST.test(test)) return { ...outer, isInMain: true };
    const need = owner === 'TryStatement' || outer.need === 'guarded' ? 'guarded' : 'possible';
    return { ...outer, need, isTopLevel: outer.isTopLevel && !owner?.endsWith('Definition') };
  }

  const contexts: Context[] = [{ need: 'certain', isInMain: false, isTopLevel: true }];
  parser.parse(code).iterate({
    enter({ name, node }): boolean {
      const context = contexts.at(-1) as Context;
      note(node, context);
      if (name !== 'Body') return true;
      const inner = contextOf(node, context);
      return inner !== undefined && contexts.push(inner) > 0;
    },
    leave: ({ name }) => name === 'Body' && contexts.pop(),
  });
  return outline;
}

/** The files that an import in `importer` would run, if they exist. */
export function filesRunBy(importer: string, { level, path, names }: Import): string[] {
  const own = importer.split('/');
  if (level > own.length) return [];
  const parts = [...(level > 0 ? own.slice(0, -level) : []), ...path];
  const modules = [
    ...parts.map((_, at) => parts.slice(0, at + 1)),
    ...names.filter((name) => name !== '*').map((name) => [...parts, ...name.split('.')]),
  ];
  return modules.flatMap((each) => [`${each.join('/')}.py`, `${each.join('/')}/__init__.py`]);
}
