import type { BrowserContext, Locator, Page } from 'playwright-core';

const GOODBYE_MS = 3000;

export interface Loan {
  cores: number;
  memoryMib: number;
  webgpu: boolean;
}

interface Reading {
  status: string;
  tally: string;
  problem?: string;
}

/** The volunteer page, worked by its own controls as a visitor would. */
export class VolunteerPage {
  #page: Page;
  #crashed = false;

  private constructor(page: Page) {
    this.#page = page;
    this.#watch(page);
  }

  #watch(page: Page): void {
    this.#page = page;
    this.#crashed = false;
    page.once('crash', () => {
      this.#crashed = true;
    });
  }

  static async start(
    browser: BrowserContext,
    url: string,
    { cores, memoryMib, webgpu }: Loan,
  ): Promise<VolunteerPage> {
    const page = browser.pages()[0] ?? (await browser.newPage());
    // The page offers no more cores or memory than the browser reports. It pauses on battery and on
    // metered data where it can tell, but whoever runs this command has decided that already.
    await browser.addInitScript(
      `delete Navigator.prototype.getBattery;
      delete Navigator.prototype.connection;
      Object.defineProperty(navigator, 'hardwareConcurrency', {
        value: Math.max(navigator.hardwareConcurrency, ${cores}),
      });
      Object.defineProperty(navigator, 'deviceMemory', { value: ${Math.ceil(memoryMib / 1024)} });`,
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
    const memory = page.getByRole('slider', { name: 'Memory' });
    const stepMib = Number(await memory.getAttribute('step'));
    await memory.fill(String(Math.max(stepMib, memoryMib - (memoryMib % stepMib))));
    const graphics = page.getByRole('checkbox', { name: 'graphics processor' });
    if ((await graphics.isChecked()) !== webgpu) await graphics.click();
    return volunteer;
  }

  /** The control shows only once the server has a peer, so it is ticked whenever it appears. */
  async helpPeers(wanted: boolean): Promise<void> {
    const control = this.#page.getByRole('checkbox', { name: 'partner' });
    if (wanted) void control.check({ timeout: 0 }).catch(() => {});
    else if ((await control.count()) > 0 && (await control.isChecked())) await control.click();
  }

  /** The page's own words, such as "Computing" and "12 tasks finished here". */
  async read(): Promise<Reading> {
    try {
      return await this.#readPage();
    } catch (error) {
      if (!this.#crashed) throw error;
      // Playwright gives up a page whose sandbox an app has crashed, though the page computes on.
      // A second tab mirrors it, and takes over if it really is dead.
      const url = this.#page.url();
      this.#watch(await this.#page.context().newPage());
      await this.#page.goto(url);
      return this.read();
    }
  }

  async #readPage(): Promise<Reading> {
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
