// Installs and builds a checkout, skipping what is fresh. It runs before anything is installed, so
// it uses only Node and npm. It writes to stderr: stdout belongs to the command that follows.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.10';
const SOURCE_FOLDERS = ['apps', 'packages', 'examples', 'docs', 'scripts/manual'];
const LOOSE_PAGES = ['README.md', 'CHANGELOG.md', 'LICENSE'];
const SETTINGS = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'tsdown.config.ts'];
const root = fileURLToPath(new URL('..', import.meta.url));

function run(command, folder = '.') {
  // `npm install --global git+...` hands its own settings down; they are not meant for this folder.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|dry_run|json)$/i.test(name),
  );
  const { status } = spawnSync(command, {
    cwd: join(root, folder),
    env: Object.fromEntries(inherited),
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error(`tabgrid: \`${command}\` failed; its output is above.`);
  process.exit(status ?? 1);
}

function read(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
}

function sourcesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist|testing|\..*|.*\.test\.tsx?)$/.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesUnder(path) : [path];
    });
}

function hashOfSources() {
  const hash = createHash('sha256');
  for (const path of [
    ...SETTINGS,
    ...LOOSE_PAGES,
    ...SOURCE_FOLDERS.flatMap(sourcesUnder).sort(),
  ]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

function install() {
  // pnpm keeps a copy of the lockfile that it installed from.
  if (read('node_modules/.pnpm/lock.yaml') === read('pnpm-lock.yaml')) return;
  console.error('Installing dependencies...');
  run(
    `npx --yes ${PNPM} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`,
  );
}

function build() {
  const stamp = hashOfSources();
  if (read('dist/.stamp') === stamp) return;
  console.error('Building...');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  run('npx --no -- vite build --logLevel warn', 'apps/web');
  run('npx --no -- tsdown --logLevel warn');
  run('npx --no -- tsx packages/runtimes/src/python/stdlib/main.ts');
  run('npx --no -- tsx scripts/manual/main.ts');
  writeFileSync(join(root, 'dist/.stamp'), stamp);
}

// `pnpm install` runs this script as `prepare`, and must not start another install.
const calledByInstall =
  process.env.npm_config_user_agent?.startsWith('pnpm/') &&
  process.env.npm_lifecycle_event === 'prepare';
if (!calledByInstall) {
  install();
  build();
}
