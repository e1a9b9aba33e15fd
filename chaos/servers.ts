import { expect } from '@playwright/test';
import { Machine } from '../e2e/testing/machine.ts';
import { Server } from '../e2e/testing/server.ts';

const LOG_CHARACTERS = 2_000;
const RECOVERY_MS = 60_000;

/** Server processes that share one database, one data folder and one clock. */
export class Servers {
  readonly machine: Machine;
  readonly #all: Server[];
  #dead?: Server;
  #kills = 0;

  constructor(folder: string, count: number, databaseUrl: string | undefined) {
    this.machine = new Machine(folder);
    const options = { env: { ...this.machine.env, DATABASE_URL: databaseUrl } };
    this.#all = Array.from({ length: count }, () => new Server(folder, ['--trust-proxy'], options));
  }

  get live(): Server {
    return this.#all.find((server) => server !== this.#dead) as Server;
  }

  /** A second process that is running, if there is one. */
  get other(): Server | undefined {
    return this.#all.find((server) => server !== this.#dead && server !== this.live);
  }

  /** All at once, so that they race to set up the database. Returns their addresses. */
  start(): Promise<string[]> {
    return Promise.all(this.#all.map(async (server) => (await server.start()).url));
  }

  /** Each in turn. One of several stays dead until the next kill, so the others must do its work. */
  async killOne(): Promise<void> {
    await this.#dead?.start();
    const victim = this.#all[this.#kills++ % this.#all.length] as Server;
    await victim.kill();
    if (this.#all.length > 1) this.#dead = victim;
    else await victim.start();
  }

  async killAll(): Promise<void> {
    await Promise.all(this.#all.map((server) => server.kill()));
  }

  /** After an outage, every process that was running must work again by itself. */
  async untilAllAnswer(): Promise<void> {
    for (const server of this.#all.filter((each) => each !== this.#dead)) {
      await expect(() => server.status(1)).toPass({ timeout: RECOVERY_MS, intervals: [100] });
    }
  }

  latestLogs(): string[] {
    return this.#all.map((server) => server.process.stderr.slice(-LOG_CHARACTERS));
  }

  checkAlive(): void {
    const exited = this.#all.find((server) => server.process.child.exitCode !== null);
    if (exited)
      throw new Error(`A server exited by itself: ${exited.process.stderr.slice(-LOG_CHARACTERS)}`);
  }
}
