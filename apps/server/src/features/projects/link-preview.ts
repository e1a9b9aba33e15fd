// What a chat or a social network shows for a link to a project's page. Their robots run no scripts.
import { Refusal, Slug } from '@tabgrid/core';
import { html } from 'hono/html';
import type { Backend } from '../../store/backend.ts';
import type { ProjectRow } from '../../store/working-set.ts';
import { findProject } from './find.ts';

const SHOWN_CHARS = 300;
const INVITATION =
  'Lend your browser to science. There is nothing to install, and you need no account.';

/** Tags for the page's head. There are none while the database is away. Null for an unknown project. */
export async function previewTags(
  backend: Backend,
  slug: string | undefined,
): Promise<string | null> {
  if (!Slug.optional().safeParse(slug).success) return null;
  try {
    return tagsOf(await findProject(backend, slug));
  } catch (error) {
    return error instanceof Refusal ? null : '';
  }
}

function tagsOf(project: ProjectRow): string {
  const about = [...(project.description.replace(/\s+/g, ' ').trim() || INVITATION)];
  const text = about.slice(0, SHOWN_CHARS).join('') + (about.length > SHOWN_CHARS ? '…' : '');
  return String(html`<meta name="description" content="${text}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Tabgrid" />
    <meta property="og:title" content="${project.name}" />
    <meta property="og:description" content="${text}" />
    <meta name="twitter:card" content="summary" />`);
}
