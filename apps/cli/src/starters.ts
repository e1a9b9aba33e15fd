// What `tabgrid init` writes. The sources are in starters/, at the root of the package.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { distDir, packageDir } from '@tabgrid/server/platform/paths.ts';

interface Starter {
  /** The app's source comes first. */
  sources: [string, ...string[]];
  comment: string;
  isCommand?: true;
  build?: { needs: string; command: string; program: string };
}

const STARTERS = {
  js: { sources: ['app.js'], comment: '//' },
  ts: { sources: ['app.ts'], comment: '//' },
  python: { sources: ['app.py', 'tabgrid.pyi'], comment: '#' },
  r: { sources: ['app.R'], comment: '#' },
  c: {
    sources: ['app.c'],
    comment: '//',
    isCommand: true,
  },
  rust: {
    sources: ['src/main.rs', 'Cargo.toml'],
    comment: '//',
    isCommand: true,
    build: {
      needs: "Rust's WASI target: rustup target add wasm32-wasip1",
      command: 'cargo build --release --target wasm32-wasip1',
      program: 'target/wasm32-wasip1/release/app.wasm',
    },
  },
} satisfies Record<string, Starter>;

export type Language = keyof typeof STARTERS;
export const LANGUAGES = Object.keys(STARTERS);

const read = (...path: string[]): Promise<string> => readFile(join(...path), 'utf8');

function guideTo({ sources, isCommand, build }: Starter): string[] {
  const app = (build?.program ?? sources[0]) + (isCommand ? ' --args "{start} {end}"' : '');
  return [
    ...(build ? [`Build it. This needs ${build.needs}`, `  ${build.command}`] : []),
    'Try the first row on this machine:',
    `  tabgrid try ${app} --inputs inputs.csv`,
    'Start `tabgrid serve`, press Start computing on its sign-in link, and run every row:',
    `  tabgrid run ${app} --inputs inputs.csv`,
  ];
}

/** Made from the declarations that the sandbox itself is checked against. */
async function taskTypes(): Promise<string> {
  const app = await read(distDir, 'types', 'app.ts');
  const json =
    'type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };';
  return app.replace(/^import .*/, json);
}

export async function starterFor(
  language: Language,
): Promise<{ files: Map<string, string>; guide: string[] }> {
  const starter: Starter = STARTERS[language];
  const guide = guideTo(starter);
  const header = guide.map((line) => `${starter.comment} ${line}\n`).join('');
  const folder = join(packageDir, 'starters');
  const files = new Map<string, string>();
  for (const [at, name] of starter.sources.entries()) {
    files.set(name, (at === 0 ? `${header}\n` : '') + (await read(folder, language, name)));
  }
  if (language === 'js' || language === 'ts') files.set('tabgrid.d.ts', await taskTypes());
  files.set('inputs.csv', await read(folder, 'inputs.csv'));
  return { files, guide };
}
