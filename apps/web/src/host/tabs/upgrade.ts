// Whether the server has been upgraded since this page was loaded.

/** While processes of two releases serve one grid, a page reloads at most this often. */
const CALM_MS = 60_000;
const FETCH_TIMEOUT_MS = 20_000;

/** Sends `upgrade` each time that the server names another release than this page's. */
export const upgrades = new EventTarget();

let calmUntilMs = 0;

function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>('meta[name="tabgrid-release"]')?.content;
}

function wasJustReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' && performance.now() < CALM_MS;
}

export function hearOfRelease(release: string | undefined): void {
  if (!release || release === releaseOf(document)) return;
  if (wasJustReloaded() || performance.now() < calmUntilMs) return;
  upgrades.dispatchEvent(new Event('upgrade'));
}

/**
 * Whether a reload would now bring another release. It would not while the server is away, when
 * it would leave the tab on an error page, nor while a proxy gives out this page again.
 */
export async function newPageIsServed(): Promise<boolean> {
  const init = { cache: 'no-cache', signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) } as const;
  const html = await fetch(location.href, init)
    .then((response) => response.text())
    .catch(() => '');
  const served = /name="tabgrid-release" content="(\w+)"/.exec(html)?.[1];
  const isNew = served !== undefined && served !== releaseOf(document);
  if (!isNew) calmUntilMs = performance.now() + CALM_MS;
  return isNew;
}
