// What an R file loads and sources, and whether it has a `run`.
const TOKEN =
  /#.*|[rR](["'])(-*)[([{][\s\S]*?[)\]}]\2\1|"(?:\\[\s\S]|[^\\"])*"|'(?:\\[\s\S]|[^\\'])*'|`[^`]*`|[\p{L}\p{N}._]+|:::?|<<?-|==|%[^%\n]*%|\S/gu;
const PACKAGE = /^[A-Za-z][A-Za-z0-9.]*$/;
const LOADERS = new Set(['library', 'require', 'requireNamespace', 'loadNamespace']);
const DRAWERS = new Set(['png', 'jpeg', 'tiff', 'bmp', 'svg', 'cairo_pdf', 'cairo_ps', 'ggsave']);

export interface Outline {
  /** `isCertain` where a script loads it with `library`, outside all braces. */
  packages: { name: string; isCertain: boolean }[];
  /** The paths that it gives to `source`. */
  sourced: string[];
  hasRun: boolean;
  drawsPictures: boolean;
}

const isText = (token = ''): boolean => /^["']/.test(token);
const unquoted = (token = ''): string => token.replace(/^["'`]|["'`]$/g, '');

/** The arguments or parameters in the brackets that open at `start`, each as its tokens. */
function listAt(tokens: string[], start: number): string[][] {
  const items: string[][] = [[]];
  for (let at = start + 1, depth = 0; at < tokens.length; at++) {
    const token = tokens[at] as string;
    if (')]}'.includes(token) && --depth < 0) break;
    if ('([{'.includes(token)) depth++;
    if (token === ',' && depth === 0) items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

function takesTwo(parameters: string[][]): boolean {
  const required = parameters.filter((each) => each.length === 1 && each[0] !== '...');
  return required.length <= 2 && (parameters.length >= 2 || parameters.flat().includes('...'));
}

/** Nothing where the name is computed. */
function loadedBy(loader: string, args: string[][]): string | undefined {
  const [first = []] = args;
  const [name, more] = first[0] === 'package' && first[1] === '=' ? first.slice(2) : first;
  const takesSymbol = !loader.endsWith('Namespace') && !args.flat().includes('character.only');
  return more === undefined && (isText(name) || takesSymbol) ? unquoted(name) : undefined;
}

export function outlineOf(source: Uint8Array): Outline {
  const all = new TextDecoder().decode(source).match(TOKEN) ?? [];
  const tokens = all.filter((token) => !token.startsWith('#'));
  const outline: Outline = { packages: [], sourced: [], hasRun: false, drawsPictures: false };
  const load = (name: string | undefined, isCertain: boolean): void => {
    if (name && PACKAGE.test(name)) outline.packages.push({ name, isCertain });
  };
  let [braces, brackets] = [0, 0];
  for (const [at, token] of tokens.entries()) {
    const [before = '', next = ''] = [tokens[at - 1], tokens[at + 1]];
    braces += Number(token === '{') - Number(token === '}');
    brackets += Number('(['.includes(token)) - Number(')]'.includes(token));
    if (next.startsWith('::')) load(unquoted(token), false);
    if (before === '$' || before === '@') continue;
    if (next === '(' && LOADERS.has(token))
      load(loadedBy(token, listAt(tokens, at + 1)), token === 'library' && braces === 0);
    if (next === '(' && token === 'source' && isText(tokens[at + 2]))
      outline.sourced.push(unquoted(tokens[at + 2]));
    outline.drawsPictures ||= next === '(' && DRAWERS.has(token);
    if (braces + brackets === 0 && unquoted(token) === 'run' && ['<-', '=', '<<-'].includes(next)) {
      // Scripts often number a replicate as `run`.
      const isFunction = ['function', '\\'].includes(tokens[at + 2] ?? '');
      outline.hasRun ||= isFunction && takesTwo(listAt(tokens, at + 3));
    }
  }
  return outline;
}
