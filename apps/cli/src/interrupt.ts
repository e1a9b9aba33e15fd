import { constants } from 'node:os';

/** `npm start` passes on a Ctrl-C that the terminal also delivers, so one press arrives twice. */
const ECHO_MS = 1000;

/** Resolves on the first request to stop. A later one ends the process without waiting. */
export function interrupted(): Promise<NodeJS.Signals> {
  let firstAtMs: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.on(signal, () => {
        firstAtMs ??= Date.now();
        if (Date.now() - firstAtMs > ECHO_MS) process.exit(exitCodeOf(signal));
        resolve(signal);
      });
    }
    whenNpmStartEnds(() => resolve('SIGTERM'));
  });
}

/** npm hands a SIGTERM to the shell that runs its script, and dash dies without passing it on. */
function whenNpmStartEnds(stop: () => void): void {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  if (name !== 'tabgrid' || script !== 'start') return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 250).unref();
}

/** The shell's way to say that a signal ended a command. */
export function exitCodeOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
