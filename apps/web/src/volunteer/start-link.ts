const START = '#start';

/** Opens the volunteer page and starts it, if it is followed from the dashboard. */
export const START_LINK = `/${START}`;

/**
 * Only a link from the dashboard starts the host. The same link on another site must not use a
 * visitor's computer unasked.
 */
export function takeStartRequest(): boolean {
  if (location.hash !== START) return false;
  history.replaceState(null, '', location.pathname);
  return document.referrer.startsWith(`${location.origin}/dashboard`);
}
