// A task of hours must not keep the referee from the bags that accept nothing without it.
import { type Claim, endAttempt, type Host, suits, waitingTasks } from '@tabgrid/core';
import { crowdOf, DUTY_WINDOW, dutiesAmong, reviewHost } from '@tabgrid/scheduler';
import type { Store } from '../store.ts';
import { answerTo, type Work } from '../work.ts';

function* shortDutyWaits(store: Store, referee: Host): Work<boolean> {
  const running = yield* answerTo(store.loadRunningBags());
  const short = running.filter(
    (bag) => !bag.hasLongTasks && waitingTasks(bag) > 0 && suits(referee, bag),
  );
  if (short.length === 0) return false;
  const present = crowdOf([], yield* answerTo(store.loadPresentHosts()));
  for (const bag of yield* answerTo(store.openBags(short))) {
    const window = { bag, queue: 'returned', limit: DUTY_WINDOW } as const;
    const returned = yield* answerTo(store.loadWindow(window));
    const crowd = present.filter((host) => suits(host, bag));
    if (dutiesAmong(store, returned, crowd).length > 0) return true;
  }
  return false;
}

/** Takes back the long tasks that the referee should not go on with. Returns what it then holds. */
export function* freeReferee(store: Store, referee: Host, held: Claim[]): Work<Claim[]> {
  const long = held.filter(({ task }) => store.bag(task.bagId).hasLongTasks);
  if (long.length === 0) return held;
  const longOnCores = held.slice(0, referee.cores).filter((claim) => long.includes(claim));
  if (longOnCores.length < referee.cores) return held;
  const holdsShort = held.some((claim) => !long.includes(claim));
  if (!holdsShort && !(yield* shortDutyWaits(store, referee))) return held;
  for (const claim of long) endAttempt(store, claim, 'released');
  return reviewHost(store, referee, held);
}
