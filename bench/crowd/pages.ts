// What open pages ask of the server, at the rates that the real ones keep.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Identity, type Sender, Wire } from '../load/wire.ts';

/** Volunteers' pages slow down as the crowd grows, so that each kind of request stays at this rate. */
const CROWD_PER_SECOND = 25;
/** How often a lone volunteer's page reads each path. */
const VOLUNTEER_MS = {
  '/project': 3_000,
  '/leaderboard?by=dailyCredit': 30_000,
  '/host/profile': 30_000,
  '/peer-names': 30_000,
};

/** Three tabs of the dashboard: the bags, the hosts, and the page of one bag. */
const dashboardMs = (bagId: number) => ({
  '/bags?limit=51': 3_000,
  '/deleted-bags': 10_000,
  '/projects': 3_000,
  '/hosts?limit=25': 3_000,
  '/hosts/count': 3_000,
  '/pools': 3_000,
  [`/bags/${bagId}`]: 1_000,
  [`/bags/${bagId}/map`]: 1_000,
  [`/bags/${bagId}/throughput`]: 2_000,
  [`/bags/${bagId}/timeline`]: 2_000,
  [`/bags/${bagId}/table`]: 2_000,
});

export class OpenPages {
  /** By path, since the last `clear`. */
  readonly timesMs = new Map<string, number[]>();
  readonly errors: string[] = [];
  readonly #wires: Wire[];
  readonly #closing = new AbortController();

  constructor(urls: string[], hosts: Identity[], administrator: Sender, bagId: number) {
    this.#wires = urls.map((url) => new Wire(url, 64));
    for (const [path, aloneMs] of Object.entries(VOLUNTEER_MS)) {
      const everyMs = Math.max(1000 / CROWD_PER_SECOND, aloneMs / hosts.length);
      // Volunteers do not wait for each other's replies.
      void this.#repeat(everyMs, () => {
        const host = hosts[randomInt(hosts.length)] as Identity;
        void this.#read(path, path.startsWith('/host/') ? host : { ...host, token: '' });
      });
    }
    for (const [path, everyMs] of Object.entries(dashboardMs(bagId))) {
      void this.#repeat(everyMs, () => this.#read(path, administrator));
    }
  }

  async #repeat(everyMs: number, read: () => unknown): Promise<void> {
    for (await sleep(everyMs * Math.random()); !this.#closing.signal.aborted; await sleep(everyMs))
      await read();
  }

  async #read(path: string, sender: Sender): Promise<void> {
    const startMs = performance.now();
    const wire = this.#wires[randomInt(this.#wires.length)] as Wire;
    await wire.send('GET', path, sender).catch((error) => this.errors.push(String(error)));
    if (!this.timesMs.has(path)) this.timesMs.set(path, []);
    this.timesMs.get(path)?.push(performance.now() - startMs);
  }

  clear(): void {
    this.timesMs.clear();
    this.errors.length = 0;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#wires.map((wire) => wire.close()));
  }
}
