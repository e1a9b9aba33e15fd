import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type TestInfo } from '@playwright/test';
import { test as base } from './fixtures.ts';

const isInstalled = ['WebKitWebDriver', 'Xvfb'].every((name) => !spawnSync('which', [name]).status);
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function command(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** A WebDriver session, with the few calls of a Playwright page that the tests share. */
export class WebKitPage {
  readonly #session: string;
  readonly close: () => Promise<void>;

  constructor(session: string, close: () => Promise<void>) {
    this.#session = session;
    this.close = close;
  }

  #post(path: string, body = {}) {
    return command(this.#session + path, 'POST', body);
  }

  goto(url: string) {
    return this.#post('/url', { url });
  }

  reload() {
    return this.#post('/refresh');
  }

  /** `code` is an expression, or a function to call with `argument`. */
  evaluate(code: string | ((argument) => unknown), argument: unknown = null) {
    const script = typeof code === 'string' ? `return ${code}` : `return (${code})(arguments[0])`;
    return this.#post('/execute/sync', { script, args: [argument] });
  }

  /** Waits for the element, and returns its path. */
  async find(xpath: string) {
    const found = await this.#post('/element', { using: 'xpath', value: xpath });
    return `/element/${found[ELEMENT]}`;
  }

  async click(text: string) {
    const xpath = `//*[self::a or self::button][not(@disabled)][contains(., "${text}")]`;
    await this.#post(`${await this.find(xpath)}/click`);
  }

  /** Types into the input with this label. For a file input, `text` is the file's path. */
  async type(label: string, text: string) {
    const input = await this.find(`//input[@id=//label[.="${label}"]/@for]`);
    await this.#post(`${input}/value`, { text });
  }
}

/** Playwright drives only its own build of WebKit, so Debian's is driven by WebDriver, on Xvfb. */
export async function launchWebKit(testInfo: TestInfo, settings = {}) {
  if (!isInstalled) {
    const message = 'WebKit was not found: install webkit2gtk-driver and xvfb to run its tests.';
    if (process.env.CI) throw new Error(message);
    console.log(message);
    testInfo.skip(true, message);
  }
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = `:${String(await once(screen.stdout, 'data')).trim()}`;
  const [home, port] = [mkdtempSync(join(tmpdir(), 'tabgrid-webkit-')), await freePort()];
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display, LOCPATH: home, ...settings };
  // WebKit takes a locale only if the C library has one of that name, and has its own data for it.
  if (env.LC_ALL) symlinkSync('/usr/lib/locale/C.utf8', join(home, env.LC_ALL));
  // It has a process group of its own, so that the browser ends with it.
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...env, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    detached: true,
  });
  const ended = Promise.all([once(driver, 'exit'), once(screen, 'exit')]);
  async function close() {
    if (!screen.killed) process.kill(-driver.pid, 'SIGKILL');
    screen.kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => command(`${url}/status`, 'GET')).toPass({
      intervals: [50],
      timeout: 60_000,
    });
    const alwaysMatch = { timeouts: { implicit: 60_000, script: 240_000 } };
    const { sessionId } = await command(`${url}/session`, 'POST', {
      capabilities: { alwaysMatch },
    });
    return new WebKitPage(`${url}/session/${sessionId}`, close);
  } catch (error) {
    await close();
    throw error;
  }
}

export const test = base.extend<{ webkit: WebKitPage }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  webkit: async ({}, use, testInfo) => {
    const page = await launchWebKit(testInfo);
    await use(page);
    await page.close();
  },
});

export async function startComputingInWebKit(webkit: WebKitPage, url: string) {
  await webkit.goto(url);
  await webkit.click('Start computing');
}
