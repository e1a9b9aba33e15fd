// Wake-ups for the polls that other processes hold. They go out after the commit and apart from it,
// so no sync waits for them. One that is lost costs a host one heartbeat.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Wakeups } from '@tabgrid/engine';
import { z } from 'zod';
import type { Notifier } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { Channel } from './channel.ts';

/** The first wake-up goes at once, and all that follow within this go as one. */
const GATHER_MS = 50;
/** At 11 bytes each, they fit a payload. */
const HOSTS_PER_MESSAGE = 700;

const Message = z.object({ hostIds: z.array(z.int()), offers: z.number() });

export class WakeupRelay {
  readonly #backend: Backend;
  readonly #channel: Channel<z.infer<typeof Message>>;
  readonly #hostIds = new Set<number>();
  #offers = 0;
  #sending?: Promise<void>;

  constructor(backend: Backend, notifier: Notifier) {
    this.#backend = backend;
    this.#channel = new Channel(notifier, 'tabgrid_wakeups', Message, backend.log);
  }

  start(): Promise<void> {
    const { parking, metrics, log } = this.#backend;
    let deaf = false;
    parking.relay = (wakeups) => this.#gather(wakeups);
    return this.#channel.listen({
      hear({ hostIds, offers }) {
        metrics.wakeups.inc({ direction: 'heard' });
        parking.wakeHere({ hostIds: new Set(hostIds), offers });
      },
      connected() {
        if (deaf) log.info('hearing the other processes again');
        deaf = false;
        parking.wakeAll();
      },
      lost(err) {
        if (!deaf) log.warn({ err }, 'cannot hear the other processes');
        deaf = true;
      },
    });
  }

  /** Resolves once all that was gathered has gone out. */
  async flush(): Promise<void> {
    await this.#sending;
  }

  #gather({ hostIds, offers }: Wakeups): void {
    for (const id of hostIds) this.#hostIds.add(id);
    this.#offers += offers;
    if (this.#hasNews) this.#sending ??= this.#keepSending();
  }

  get #hasNews(): boolean {
    return this.#offers > 0 || this.#hostIds.size > 0;
  }

  async #keepSending(): Promise<void> {
    while (this.#hasNews) {
      const hostIds = [...this.#hostIds];
      let offers = this.#offers;
      this.#hostIds.clear();
      this.#offers = 0;
      do {
        this.#backend.metrics.wakeups.inc({ direction: 'sent' });
        await this.#channel.send({ hostIds: hostIds.splice(0, HOSTS_PER_MESSAGE), offers });
        offers = 0;
      } while (hostIds.length > 0);
      await sleep(GATHER_MS);
    }
    this.#sending = undefined;
  }
}
