// The constructor is taken before an adapter wraps it, since an adapter closes the channels that a
// task made.
const { MessageChannel } = globalThis;

/** Lets messages, and the order to terminate, reach the worker. Unlike a timer, never throttled. */
export function macrotask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs calls one at a time. One that had to wait lets the answer to the last one leave first. */
export function takingTurns<Call, Answer>(
  work: (call: Call) => Promise<Answer>,
): (call: Call) => Promise<Answer> {
  let last: Promise<Answer> | undefined;
  return (call) => {
    const started = last?.then(macrotask, macrotask).then(() => work(call)) ?? work(call);
    const turn = started.finally(() => {
      if (last === turn) last = undefined;
    });
    last = turn;
    return turn;
  };
}
