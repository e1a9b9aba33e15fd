// The manual's Markdown: its pages, their headings, and where their links lead.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import GithubSlugger from 'github-slugger';
import { marked, Parser, TextRenderer, type Token, type Tokens } from 'marked';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export type Link = Tokens.Link | Tokens.Image;

export interface Page {
  /** From the root of the repository. */
  path: string;
  tokens: Token[];
  /** Each heading's plain text, and its anchor as GitHub makes it. */
  headings: Map<Token, { text: string; anchor: string }>;
  /** The links and images that lead to other files of the repository, or within the page. */
  links: Link[];
}

export function parsePage(path: string, markdown: string): Page {
  const page: Page = { path, tokens: marked.lexer(markdown), headings: new Map(), links: [] };
  const slugger = new GithubSlugger();
  marked.walkTokens(page.tokens, (token) => {
    if (token.type === 'heading') {
      const text = new Parser().parseInline(token.tokens ?? [], new TextRenderer());
      page.headings.set(token, { text, anchor: slugger.slug(text) });
    } else if (['link', 'image'].includes(token.type) && !URL.canParse((token as Link).href)) {
      page.links.push(token as Link);
    }
  });
  return page;
}

export function readPage(path: string): Page {
  return parsePage(path, readFileSync(join(root, path), 'utf8'));
}

export function manualPages(): Page[] {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map((path) => posix.join('docs', ...path.split(sep)));
  return [...docs, 'README.md', 'CHANGELOG.md', 'examples/README.md'].map(readPage);
}

export function targetOf(from: Page, { href }: Link): { path: string; anchor?: string } {
  const [file, anchor] = href.split('#');
  return { path: file ? posix.join(posix.dirname(from.path), file) : from.path, anchor };
}

/** The address at which a server gives this file of the repository. */
export function addressOf(path: string): string {
  if (path === 'README.md') return '/manual/about.html';
  const address = `/manual/${path.replace(/^docs\//, '')}`;
  if (path.endsWith('.md')) return address.replace(/README\.md$/, '').replace(/\.md$/, '.html');
  // A browser shows source code only if it comes as plain text.
  return path.endsWith('.png') ? address : `${address}.txt`;
}
