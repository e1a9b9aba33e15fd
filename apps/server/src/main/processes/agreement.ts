// Processes that differ in these fail only now and then, as requests fall on one or the other. So
// each greets the rest, and both sides log what differs. None is refused: a setting is changed by
// restarting them one at a time.
import { scrypt } from 'node:crypto';
import { hostname } from 'node:os';
import { isDeepStrictEqual, promisify } from 'node:util';
import { z } from 'zod';
import type { Notifier } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { Channel } from './channel.ts';

/** The lease of a page that reloads lasts only a few seconds. */
const CLOCK_GAP_MS = 2_000;

const Greeting = z.object({
  process: z.object({ hostname: z.string(), pid: z.int() }),
  isReply: z.boolean(),
  tokenMark: z.string(),
  limits: z.record(z.string(), z.number()),
  now: z.number(),
});

export async function checkAgreement(
  backend: Backend,
  notifier: Notifier,
  token: string,
): Promise<void> {
  const { limits, log } = backend;
  const channel = new Channel(notifier, 'tabgrid_greetings', Greeting, log);
  // Slow, since anyone who can connect to the database can listen.
  const mark = (await promisify(scrypt)(token, 'tabgrid greetings', 8)) as Buffer;
  const tokenMark = mark.toString('hex');
  const own = { process: { hostname: hostname(), pid: process.pid }, tokenMark, limits };
  const greet = (isReply: boolean): void =>
    void channel.send({ ...own, isReply, now: backend.now() });

  await channel.listen({
    connected: () => greet(false),
    hear(theirs) {
      const differences = [
        theirs.tokenMark !== tokenMark && 'TABGRID_TOKEN',
        !isDeepStrictEqual(theirs.limits, limits) && '--limit',
        Math.abs(theirs.now - backend.now()) > CLOCK_GAP_MS && 'the clock',
      ].filter(Boolean);
      if (differences.length > 0) {
        log.error({ other: theirs.process, differences }, 'another process is set up differently');
      }
      if (!theirs.isReply) greet(true);
    },
  });
}
