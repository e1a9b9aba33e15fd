export interface Import {
  /** How many dots it starts with. */
  level: number;
  /** The parts of the module's name. */
  path: string[];
  /** What follows `from … import`. Each may be a module too. */
  names: string[];
  /** At the top level, and so not under an `if` or a `try`. */
  certain: boolean;
}

const STRINGS_AND_COMMENTS =
  /#.*|"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|'''(?:\\[\s\S]|[^\\])*?(?:'''|$)|"(?:\\[\s\S]|[^\\"\n])*"?|'(?:\\[\s\S]|[^\\'\n])*'?/g;
const IMPORT =
  /(^|[;:])([ \t]*)(?:from[ \t]*(\.*)[ \t]*([\p{ID_Continue}.]*)[ \t]+|from[ \t]*(\.+))?import\b[ \t]*(\([^()]*\)|[^;\n]*)/gmu;

/** Decodes as Python does, well enough to find names. */
export function codeOf(source: Uint8Array): string {
  return new TextDecoder()
    .decode(source)
    .replace(/\r\n?/g, '\n')
    .replace(STRINGS_AND_COMMENTS, '')
    .replaceAll('\\\n', ' ');
}

export function importsOf(code: string): Import[] {
  return [...code.matchAll(IMPORT)].flatMap(([, before, indent, dots, from, bare, list = '']) => {
    const certain = !before && !indent;
    const names = list
      .replace(/[()]/g, '')
      .split(',')
      .flatMap((item) => item.match(/[\p{ID_Continue}.*]+/u) ?? []);
    const partsOf = (name = ''): string[] => name.split('.').filter(Boolean);
    const level = (dots ?? bare)?.length;
    return level === undefined
      ? names.map((name) => ({ level: 0, path: partsOf(name), names: [], certain }))
      : [{ level, path: partsOf(from), names, certain }];
  });
}
