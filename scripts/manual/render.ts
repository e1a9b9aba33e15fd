// One page of the manual as HTML. It has no script, so the pages' content security policy holds.
import { Parser, Renderer, type Tokens } from 'marked';
import { addressOf, type Page, targetOf } from './pages.ts';

/** A shorter page is taken in at a glance, and needs no list of its sections. */
const LEAST_SECTIONS_LISTED = 4;

const plain = (text: string): string =>
  new Renderer().text({ type: 'text', raw: text, text, escaped: false });

class PageRenderer extends Renderer {
  readonly #page: Page;

  constructor(page: Page) {
    super();
    this.#page = page;
  }

  #served<Link extends Tokens.Link | Tokens.Image>(link: Link): Link {
    if (!this.#page.links.includes(link)) return link;
    const { path, anchor } = targetOf(this.#page, link);
    return { ...link, href: addressOf(path) + (anchor ? `#${anchor}` : '') };
  }

  override link(link: Tokens.Link): string {
    return super.link(this.#served(link));
  }

  override image(image: Tokens.Image): string {
    return super.image(this.#served(image));
  }

  override heading(heading: Tokens.Heading): string {
    const id = this.#page.headings.get(heading)?.anchor;
    return super.heading(heading).replace('>', ` id="${id}">`);
  }

  // Tables and code scroll sideways on a phone, so the keyboard must be able to reach them.
  override table(table: Tokens.Table): string {
    return `<div class="scrolls" tabindex="0">${super.table(table)}</div>`;
  }

  override code(code: Tokens.Code): string {
    return super.code(code).replace('<pre>', '<pre tabindex="0">');
  }
}

function sectionList({ headings }: Page): string {
  const items = [...headings]
    .filter(([heading]) => (heading as Tokens.Heading).depth === 2)
    .map(([, { text, anchor }]) => `<li><a href="#${anchor}">${plain(text)}</a></li>`);
  if (items.length < LEAST_SECTIONS_LISTED) return '';
  return `<nav class="sections" aria-label="On this page"><ul>${items.join('')}</ul></nav>`;
}

export function renderPage(page: Page): string {
  const [title] = page.headings.values();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${plain(title?.text ?? 'Manual')} · Tabgrid</title>
<link rel="icon" href="/manual/logo.svg" type="image/svg+xml">
<link rel="stylesheet" href="/manual/manual.css">
</head>
<body>
<header>
<a class="brand" href="/manual/"><img src="/manual/logo.svg" alt="" width="24" height="24">Tabgrid manual</a>
<nav aria-label="Site">
<a href="/manual/">Contents</a>
<a href="/manual/start/troubleshooting.html">Troubleshooting</a>
<a href="/dashboard">Dashboard</a>
</nav>
</header>
<main>${Parser.parse(page.tokens, { renderer: new PageRenderer(page) })}</main>
${sectionList(page)}
</body>
</html>
`;
}
