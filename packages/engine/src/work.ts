// The engine's functions are generators that yield wherever they ask the store for something. The
// server awaits each answer. The simulator has every answer at once, and so runs with no promises.

export type Soon<T> = T | Promise<T>;

export type Work<T = void> = Generator<unknown, T, unknown>;

/** `yield* answerTo(x)` is the engine's `await x`. */
export function* answerTo<T>(question: Soon<T>): Work<T> {
  return (yield question) as T;
}

/** For a store that never returns a promise. */
export function runNow<T>(work: Work<T>): T {
  let next = work.next();
  while (!next.done) next = work.next(next.value);
  return next.value;
}

export async function run<T>(work: Work<T>): Promise<T> {
  let next = work.next();
  while (!next.done) next = work.next(await next.value);
  return next.value;
}
