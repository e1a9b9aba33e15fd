// The referee runs in a process of its own, so that its browser takes nothing from the server's thread.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import type { Referee } from '@tabgrid/server/main/referee.ts';
import { distDir } from '@tabgrid/server/platform/paths.ts';
import { addressesOf } from '../addresses.ts';
import { findChromium } from '../browser/chromium.ts';
import { fetchBrowser } from './fetch-browser.ts';

/** What the server tells the referee's process. */
export interface Brief {
  url: string;
  key: string;
  cores: number;
  memoryMib: number;
  /** Where its browser profiles are kept. */
  folder: string;
}

/** Its page may spend 8 s on its last checkpoints. */
const GOODBYE_MS = 12_000;
/** All that it may read of the server's environment, which also holds tokens and passwords. */
const INHERITED =
  /^(PATH|HOME|USERPROFILE|TMPDIR|TE?MP|SYSTEMROOT|(LOCAL)?APPDATA|PROGRAMFILES.*|XDG_.*|LD_LIBRARY_PATH|TABGRID_BROWSER)$/i;

export function refereeOn(host: string, cores: number, dataDir: string): Referee {
  // Half of the machine's, in steps that the page's slider has.
  const memoryMib = 512 * Math.max(1, Math.floor(totalmem() / 2 ** 30));
  return {
    lends: { webgpu: false, memoryMib: Math.floor(memoryMib / cores) },
    async run({ port, key }, stop): Promise<void> {
      const env = Object.fromEntries(
        Object.entries(process.env).filter(([name]) => INHERITED.test(name)),
      );
      const folder = join(dataDir, 'referee');
      if (!env.TABGRID_BROWSER && !findChromium()) {
        const fetching = fetchBrowser(join(folder, 'browser'), stop);
        env.TABGRID_BROWSER = await fetching.catch((error) =>
          stop.aborted ? '' : Promise.reject(error),
        );
      }
      if (stop.aborted) return;
      const child = fork(join(distDir, 'referee.js'), {
        env,
        execArgv: [],
        // It prints nothing. By sharing stdout, it lets a supervisor wait for it after a kill.
        stdio: ['ignore', 'inherit', 'ignore', 'ipc'],
      });
      let problem = 'Its process ended.';
      child.on('message', (said) => {
        problem = String(said).replace(/\.?$/, '.');
      });
      const { url } = addressesOf(host, port);
      const brief: Brief = { url, key, cores, memoryMib, folder };
      child.send(brief, () => {});
      const dismiss = (): void => {
        if (child.connected) child.disconnect();
        setTimeout(() => child.kill('SIGKILL'), GOODBYE_MS).unref();
      };
      stop.addEventListener('abort', dismiss);
      await once(child, 'exit').finally(() => stop.removeEventListener('abort', dismiss));
      if (!stop.aborted) throw new Error(problem);
    },
  };
}
