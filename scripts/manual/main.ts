// Writes the manual into dist/web/manual, so that every server can show it with no internet.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addressOf, manualPages, parsePage, root, targetOf } from './pages.ts';
import { renderPage } from './render.ts';

const NOT_FOUND = '# No such page\n\nThe manual has no page here. See [its contents](README.md).';

const read = (path: string): Buffer => readFileSync(join(root, path));

function write(address: string, content: string | Buffer): void {
  const file = join(root, 'dist/web', address.replace(/\/$/, '/index.html'));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

for (const page of [...manualPages(), parsePage('docs/not-found.md', NOT_FOUND)]) {
  write(addressOf(page.path), renderPage(page));
  for (const { path } of page.links.map((link) => targetOf(page, link))) {
    if (!path.endsWith('.md')) write(addressOf(path), read(path));
  }
}
const styles = ['apps/web/src/design/tokens.css', 'scripts/manual/manual.css'];
write('/manual/manual.css', styles.map(read).join('\n'));
write('/manual/logo.svg', read('apps/web/src/design/logo.svg'));
