import type { BrowserContext, Locator, Page, Request } from 'playwright-core';

/** The page may spend 8 s of this on sending its last checkpoints. */
const GOODBYE_MS = 15_000;
const READ_MS = 10_000;
const MIRROR_MS = 60_000;

export interface Loan {
  cores: number;
  memoryMib: number;
  webgpu: boolean;
  helpsPeers: boolean;
}

export interface Reading {
  status: string;
  tally: string;
  problem?: string;
}

const isSync = (request: Request): boolean => request.url().endsWith('/host/sync');

/** The volunteer page, worked by its own controls as a visitor would. */
export class VolunteerPage {
  readonly #helpsPeers: boolean;
  #page: Page;
  #crashed = false;
  #synced = false;

  private constructor(page: Page, helpsPeers: boolean) {
    this.#helpsPeers = helpsPeers;
    this.#page = page;
    page.context().on('request', (request) => {
      this.#synced ||= isSync(request);
    });
    this.#watch(page);
  }

  get browser(): BrowserContext {
    return this.#page.context();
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
    { cores, memoryMib, webgpu, helpsPeers }: Loan,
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
    const volunteer = new VolunteerPage(page, helpsPeers);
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
    const notchMib = Number(await memory.getAttribute('step'));
    await memory.fill(String(Math.max(notchMib, memoryMib - (memoryMib % notchMib))));
    const graphics = page.getByRole('checkbox', { name: 'graphics processor' });
    if ((await graphics.isChecked()) !== webgpu) await graphics.click();
    await volunteer.#helpPeers();
    return volunteer;
  }

  /** The control shows only once the server has a peer, so it is ticked whenever it appears. */
  async #helpPeers(): Promise<void> {
    const control = this.#page.getByRole('checkbox', { name: 'partner' });
    if (this.#helpsPeers) void control.check({ timeout: 0 }).catch(() => {});
    else if ((await control.count()) > 0 && (await control.isChecked())) await control.click();
  }

  /** The page's own words, such as "Computing" and "12 tasks finished". Undefined if it stalls. */
  async read(): Promise<Reading | undefined> {
    try {
      if (this.#crashed) await this.#openMirror();
      return await this.#readPage();
    } catch (error) {
      if (this.#page.isClosed()) throw new Error('it has ended', { cause: error });
      // The page stalls, has just crashed, or is reloading after an upgrade.
      return undefined;
    }
  }

  /** Only calls that take a timeout are made, since the others wait for a stalled page for ever. */
  async #readPage(): Promise<Reading> {
    const patience = { timeout: READ_MS };
    const status = await this.#page.getByRole('status').first().innerText(patience);
    const tally = this.#page.getByText('finished here');
    const problems = this.#page
      .getByRole('alert')
      .or(this.#page.getByText('setting keeps work away'));
    // The page puts its problems before the tally, which is always there.
    const first = await problems.or(tally).first().innerText(patience);
    return {
      status,
      tally: (await tally.innerText(patience)).replace(/ here.*/, ''),
      problem: first.includes('finished here') ? undefined : first,
    };
  }

  /**
   * Playwright gives up a page whose sandbox an app has crashed, though the page computes on. A
   * second tab mirrors it, and takes over once the first has had time to report the crash.
   */
  async #openMirror(): Promise<void> {
    const [first, mirror] = [this.#page, await this.browser.newPage()];
    try {
      await mirror.goto(first.url(), { timeout: READ_MS });
    } catch (error) {
      await mirror.close();
      throw error;
    }
    this.#watch(mirror);
    setTimeout(() => first.close().catch(() => {}), MIRROR_MS).unref();
    await this.#helpPeers();
  }

  /** Presses Stop, and waits until the page has handed its tasks back or has failed to. */
  async stop(): Promise<void> {
    const { browser } = this;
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
