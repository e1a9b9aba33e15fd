import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import type { Server } from '../../e2e/testing/server.ts';

/** Long enough for the page to have drawn itself and parked its poll. */
const SETTLE_MS = 500;

/** The real volunteer page, in a visible tab with its storage on disk. */
export class Volunteer {
  readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser, server: Server): Promise<Volunteer> {
    const page = await browser.newPage();
    await page.goto(server.url);
    return new Volunteer(page);
  }

  /** Runs `work` once the host is connected and idle, and then stops the host. */
  async lending<T>(cores: number, work: () => Promise<T>): Promise<T> {
    await this.page.bringToFront();
    // The first slider is Cores. Finding it by name would switch the accessibility tree on.
    await this.page.locator('input[type=range]').click();
    await this.page.keyboard.press('Home');
    for (let core = 1; core < cores; core++) await this.page.keyboard.press('ArrowRight');
    await this.#press('Start computing');
    await this.page.waitForSelector('[role=status] ::-p-text(Waiting)');
    await sleep(SETTLE_MS);
    const result = await work();
    await this.#press('Stop');
    await sleep(SETTLE_MS);
    return result;
  }

  #press(name: string): Promise<void> {
    return this.page.locator(`button::-p-text(${name})`).click();
  }
}
