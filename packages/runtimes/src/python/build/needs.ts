// What an app imports from outside itself, through all of its own modules.
import type { SourceFile } from '../../runtime.ts';
import { filesRunBy, type Import, type Need, type Outline, outlineOf } from './outline.ts';
import standard from './standard-modules.json' with { type: 'json' };

const BUILT_IN = new Set([...standard, '__main__', 'js', 'pyodide', 'pyodide_js', 'tabgrid']);
const NEEDS: Need[] = ['certain', 'possible', 'guarded'];
/** A browser's Python has no zone files of its own. */
const COMPANIONS = new Map([['zoneinfo', 'tzdata']]);

export interface Needed {
  module: string;
  need: Need;
  /** The file that imports it. */
  by: string;
}

const lesser = (a: Need, b: Need): Need => (NEEDS.indexOf(a) > NEEDS.indexOf(b) ? a : b);

export class OwnModules {
  readonly #outlines: Map<string, Outline>;
  readonly #topNames: Set<string | undefined>;

  private constructor(outlines: Map<string, Outline>) {
    this.#outlines = outlines;
    this.#topNames = new Set([...outlines.keys()].map((name) => name.split(/\/|\.py$/)[0]));
  }

  static async among(files: readonly SourceFile[]): Promise<OwnModules> {
    const outlines = new Map<string, Outline>();
    for (const { name, read } of files) {
      if (/\.py$/i.test(name)) outlines.set(name, outlineOf(await read()));
    }
    return new OwnModules(outlines);
  }

  #isOwn({ level, path }: Import): boolean {
    return level > 0 || this.#topNames.has(path[0]);
  }

  hasRun(name: string, seen = new Set<string>()): boolean {
    const outline = this.#outlines.get(name);
    if (!outline || seen.has(name)) return false;
    seen.add(name);
    const brings = (each: Import): boolean => {
      // A script may well take `run` from subprocess or asyncio.
      if (each.binds.includes('run')) return this.#isOwn(each) || !BUILT_IN.has(each.path[0] ?? '');
      return (
        each.binds.includes('*') && filesRunBy(name, each).some((file) => this.hasRun(file, seen))
      );
    };
    return outline.hasRun || outline.imports.some(brings);
  }

  /** The modules of others that a script imports before all else. */
  firstImportsOf(name: string): string[] {
    return (this.#outlines.get(name)?.imports ?? [])
      .filter((each) => each.need === 'certain' && !this.#isOwn(each))
      .map(({ path }) => path.join('.'));
  }

  /** The most needed come first. */
  neededBy(app: string, isScript: boolean): Needed[] {
    const found: Needed[] = [];
    const visits = new Set<string>();
    const visit = (by: string, outer: Need): void => {
      if (visits.has(`${outer} ${by}`)) return;
      visits.add(`${outer} ${by}`);
      for (const each of this.#outlines.get(by)?.imports ?? []) {
        if (each.isInMain && !(isScript && by === app)) continue;
        const need = lesser(outer, each.need);
        const [top = ''] = each.path;
        const module = COMPANIONS.get(top) ?? top;
        if (this.#isOwn(each)) for (const file of filesRunBy(by, each)) visit(file, need);
        // An app that names no zone has no use for their files.
        else if (!BUILT_IN.has(module))
          found.push({ module, need: module === top ? need : lesser(need, 'possible'), by });
      }
    };
    visit(app, 'certain');
    // Any other may be imported by a computed name.
    for (const name of this.#outlines.keys()) visit(name, 'guarded');
    return found.sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need));
  }
}
