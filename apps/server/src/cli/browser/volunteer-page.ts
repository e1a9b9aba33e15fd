import type { BrowserContext, Locator, Page } from 'playwright-core';

const GOODBYE_MS = 3000;

/** The volunteer page, worked by its own controls as a visitor would. */
export class VolunteerPage {
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async start(browser: BrowserContext, url: string, cores: number): Promise<VolunteerPage> {
    const page = browser.pages()[0] ?? (await browser.newPage());
    // The page offers no more cores than the browser reports.
    await page.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', {
        value: Math.max(navigator.hardwareConcurrency, ${cores}),
      })`,
    );
    await page.goto(url);
    const volunteer = new VolunteerPage(page);
    const slider = page.getByRole('slider', { name: 'Cores' });
    await slider.fill(String(cores));
    // The page restores the last run's settings a moment after it loads. A profile that was never
    // stopped then starts by itself, and its cores replace the default that the slider showed.
    await volunteer.#button(/^(Start computing|Stop)$/).evaluate((button) => {
      if (button.textContent !== 'Stop') button.click();
    });
    await volunteer.#button('Stop').waitFor();
    await slider.fill(String(cores));
    return volunteer;
  }

  /** The page's own words, such as "Computing" and "12 tasks finished here". */
  async read(): Promise<{ status: string; tally: string; problem?: string }> {
    const status = await this.#page.getByRole('status').first().innerText();
    const tally = await this.#page.getByText('finished here').innerText();
    const alerts = await this.#page.getByRole('alert').allInnerTexts();
    return { status, tally: tally.replace(/ here.*/, ''), problem: alerts[0] };
  }

  /** Presses Stop, and gives the page a moment to hand its tasks back. */
  async stop(): Promise<void> {
    const handedBack = this.#page.waitForResponse(
      (reply) => reply.url().endsWith('/host/sync') && reply.request().postDataJSON().cores === 0,
      { timeout: GOODBYE_MS },
    );
    await Promise.allSettled([handedBack, this.#button('Stop').click({ timeout: GOODBYE_MS })]);
  }

  #button(name: string | RegExp): Locator {
    return this.#page.getByRole('button', { name, exact: true });
  }
}
