// What every page owes its visitor, whatever it is for.
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const PHONE = { width: 360, height: 740 };

/** Starts collecting console errors and uncaught exceptions. Call it before the page loads. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  return errors;
}

/** In light and in dark, axe finds nothing serious or critical. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode opens no second page. It skips other origins' frames, such as the sandbox.
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'], iframes: false })
      .setLegacyMode()
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect(serious, `axe, in ${colorScheme}`).toEqual([]);
  }
}

/** On a phone the page does not scroll sideways. A box with a scroll bar of its own may. */
export async function expectFitsPhone(page: Page): Promise<void> {
  const before = page.viewportSize();
  await page.setViewportSize(PHONE);
  const overflow = () =>
    page.evaluate(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      if (scrollWidth <= clientWidth) return [];
      const wide = [...document.body.querySelectorAll('*')].filter(
        (element) => element.getBoundingClientRect().right > clientWidth,
      );
      return [`${scrollWidth} px`, ...wide.slice(0, 5).map((each) => each.outerHTML.slice(0, 120))];
    });
  // Charts redraw a moment after a resize.
  await expect.poll(overflow, { message: 'overflow at 360 px', timeout: 5000 }).toEqual([]);
  if (before) await page.setViewportSize(before);
}
