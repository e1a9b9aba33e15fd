import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, test as base, type Page } from '@playwright/test';
import { newDatabase } from '../../apps/server/src/testing/postgres-cluster.ts';
import { launchOptions, lightLaunchOptions } from './browser.ts';
import { Command, type CommandOptions } from './command.ts';
import { Server } from './server.ts';

export { expect } from '@playwright/test';

interface Fixtures {
  /** More flags for `server`: `test.use({ serverFlags: ['--demo'] })`. */
  serverFlags: string[];
  /** Whether `server` embeds its database even where Postgres, which starts sooner, is installed. */
  embedded: boolean;
  /** Whether `server` and commands start the full Chromium, and not its lighter headless shell. */
  fullBrowser: boolean;
  browserEnv: { TABGRID_BROWSER?: string };
  /** A folder of this test's own, in which its commands run. */
  folder: string;
  server: Server;
  /** Starts a command, which finds `server` by itself. It is stopped when the test ends. */
  startCli: (args: string[], options?: CommandOptions) => Command;
  /** Runs a command to its end. */
  cli: (args: string[], options?: CommandOptions) => Command['finished'];
  /** A new browser profile that is computing. `page.context().close()` makes it leave. */
  volunteer: (options?: {
    cores?: number;
    cpuPercent?: number;
    url?: string;
    trusted?: boolean;
  }) => Promise<Page>;
}

export async function startComputing(page: Page, cores = 1) {
  await page.getByRole('slider', { name: 'Cores' }).fill(String(cores));
  await page.getByRole('button', { name: 'Start computing' }).click();
}

/** Signs a browser profile in as the administrator, which makes it a trusted host. */
export async function signIn(context: BrowserContext, { url, token }: Server) {
  await context.request.post(`${url}/api/v1/session`, { data: { token }, failOnStatusCode: true });
}

export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],
  embedded: [false, { option: true }],
  fullBrowser: [false, { option: true }],

  browserEnv: ({ fullBrowser }, use) =>
    use({ TABGRID_BROWSER: (fullBrowser ? launchOptions : lightLaunchOptions)().executablePath }),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tabgrid-test-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  server: async ({ folder, serverFlags, embedded, browserEnv }, use, testInfo) => {
    const cluster = !embedded && process.env.TABGRID_TEST_POSTGRES;
    const env = { ...browserEnv, ...(cluster && { DATABASE_URL: await newDatabase(cluster) }) };
    const server = await new Server(folder, serverFlags, { env }).start();
    await use(server);
    const { stdout, stderr } = await server.kill();
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server log', { body: stderr + stdout });
    }
  },

  startCli: async ({ folder, browserEnv }, use) => {
    const commands: Command[] = [];
    await use((args, options = {}) => {
      const env = { TABGRID_STATE_DIR: join(folder, 'state'), ...browserEnv, ...options.env };
      const command = new Command(args, { cwd: folder, ...options, env });
      commands.push(command);
      return command;
    });
    for (const command of commands.reverse()) await command.stop();
  },

  cli: ({ startCli }, use) => use((args, options) => startCli(args, options).finished),

  volunteer: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async ({ cores = 1, cpuPercent, url = server.url, trusted } = {}) => {
      const context = await browser.newContext();
      contexts.push(context);
      if (trusted) await signIn(context, server);
      const page = await context.newPage();
      await page.goto(url);
      if (cpuPercent) await page.getByRole('slider', { name: 'CPU use' }).fill(String(cpuPercent));
      await startComputing(page, cores);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
