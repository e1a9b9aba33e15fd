/** Starts the volunteer page, if it ends a link that is followed from the dashboard. */
export const START = '#start';

/**
 * Only a link from the dashboard starts the host. The same link on another site must not use a
 * visitor's computer unasked.
 */
export function takeStartRequest(): boolean {
  if (location.hash !== START) return false;
  history.replaceState(null, '', location.pathname);
  return document.referrer.startsWith(`${location.origin}/dashboard`);
}
