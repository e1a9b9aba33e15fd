import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice.ts';
import type { RunState } from './run-state.ts';

interface Call {
  method: string;
  headers: Record<string, string>;
  body?: string;
}

interface Reply {
  status: number;
  text: string;
}

const HUNG_MS = 60_000;

async function exchange(
  run: RunState,
  dice: Dice,
  path: string,
  call: Call,
): Promise<Reply | undefined> {
  const at = dice.between(0, run.urls.length - 1);
  try {
    const signal = AbortSignal.timeout(HUNG_MS);
    const response = await fetch(`${run.urls[at]}/api/v1${path}`, { ...call, signal });
    const reply = { status: response.status, text: await response.text() };
    if (run.urls.length > 1) run.count(`replies of process ${at + 1}`);
    if (reply.status < 500) return reply;
    run.count('replies of 5xx');
  } catch (error) {
    if ((error as Error).name === 'TimeoutError') run.problems.push(`${path} hung`);
  }
  return undefined;
}

/** One request over a bad network. Resolves to nothing when the host should try again. */
export async function send(
  run: RunState,
  dice: Dice,
  path: string,
  call: Call,
): Promise<Reply | undefined> {
  const fault = run.healed ? Number.POSITIVE_INFINITY : dice.between(0, 99);
  if (fault < 6) {
    const own = dice.fork();
    void sleep(dice.between(0, 3000)).then(() => run.over || exchange(run, own, path, call));
    run.count(fault < 3 ? 'requests late' : 'requests duplicated');
    if (fault < 3) return undefined;
  }
  const reply = await exchange(run, dice, path, call);
  if (fault < 6 || fault >= 10 || !reply) return reply;
  run.count('replies lost');
  return undefined;
}
