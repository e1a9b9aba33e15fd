export interface Reach {
  /** There was an identity, and the server has forgotten it. */
  found: boolean;
  /** The browser lets this page store nothing, so each visit is another host. */
  forgetful: boolean;
  /** This is the embed. */
  embedded: boolean;
  /** Some site may embed this server's projects. */
  hasEmbeds: boolean;
}

const LINKED =
  'If you have linked other devices, your name and team stay until you delete there too.';

function deed({ found, forgetful, embedded, hasEmbeds }: Reach): string {
  if (forgetful) {
    const visit = found ? 'The server has forgotten this visit.' : 'Nothing was deleted.';
    return `${visit} This browser stores nothing here, so it cannot point to an earlier visit. The server forgets each such visit by itself, within a day.`;
  }
  if (!found) {
    return 'This browser holds no record of your helping here, so nothing was deleted on the server.';
  }
  if (embedded) return 'Your data from this site has been deleted.';
  return hasEmbeds ? 'Your data from this page has been deleted.' : 'Your data has been deleted.';
}

function remainder({ embedded, hasEmbeds }: Reach): string | undefined {
  if (embedded) {
    return 'If you have also helped on the project’s own page or on another site, stop and delete there too: a name on the leaderboard stays until you do.';
  }
  if (hasEmbeds) return 'If you have also helped from another site, stop and delete there too.';
  return undefined;
}

/** What a deletion did, and what it could not reach. */
export function erasureWords(reach: Reach): string {
  const linked = reach.found && !reach.forgetful && !reach.embedded && LINKED;
  return [deed(reach), linked, remainder(reach)].filter(Boolean).join(' ');
}
