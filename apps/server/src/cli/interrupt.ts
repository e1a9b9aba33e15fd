import { constants } from 'node:os';

/** `npm start` passes on a Ctrl-C that the terminal also delivers, so one press arrives twice. */
const ECHO_MS = 1000;

/** Resolves on the first request to stop. A later one ends the process without waiting. */
export function interrupted(): Promise<void> {
  let firstAtMs: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.on(signal, () => {
        firstAtMs ??= Date.now();
        if (Date.now() - firstAtMs > ECHO_MS) process.exit(128 + constants.signals[signal]);
        resolve();
      });
    }
  });
}
