import type { BrowserContext, Locator, Page, Request } from 'playwright-core';

/** The page may spend 8 s of this on sending its last checkpoints. */
const GOODBYE_MS = 15_000;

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

const isSync = (request: Request): boolean => request.url().endsWith('/host/sync');

/** The volunteer page, worked by its own controls as a visitor would. */
export class VolunteerPage {
  #page: Page;
  #crashed = false;
  #synced = false;

  private constructor(page: Page) {
    this.#page = page;
    page.context().on('request', (request) => {
      this.#synced ||= isSync(request);
    });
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
    const volunteer = new VolunteerPage(page);
    await page.goto(url);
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

  /** Presses Stop, and waits until the page has handed its tasks back or has failed to. */
  async stop(): Promise<void> {
    const browser = this.#page.context();
    const goodbye = {
      predicate: (request: Request) => isSync(request) && request.postDataJSON().cores === 0,
      timeout: GOODBYE_MS,
    };
    const said = Promise.race([
      browser.waitForEvent('requestfinished', goodbye),
      browser.waitForEvent('requestfailed', goodbye),
    ]).catch(() => {});
    await this.#button('Stop')
      .dispatchEvent('click', {}, { timeout: GOODBYE_MS })
      .catch(() => {});
    // A page that has never synced holds nothing, and says nothing.
    if (this.#synced) await said;
  }

  #button(name: string | RegExp): Locator {
    return this.#page.getByRole('button', { name, exact: true });
  }
}
