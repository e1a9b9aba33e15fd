import { type BagBrief, isAsset, isInterpreted, runtimeIdOf } from '@tabgrid/core';
import { Sandbox, type SandboxWorker } from './sandbox.ts';

/** An app can keep computing after its task has ended, so an unused worker is not kept long. */
const IDLE_MS = 5000;
/** Python and R take seconds to start, and an optimiser pauses between its rounds. */
const INTERPRETER_IDLE_MS = 20_000;

interface Idle {
  program: string;
  worker: SandboxWorker;
  timer: ReturnType<typeof setTimeout>;
}

/**
 * Names the code that a worker has loaded. The bag's id is not enough: a reduce has another app,
 * and two WASI programs may differ only in an asset.
 */
export function programOf({ id, app, files }: BagBrief): string {
  return [
    id,
    app.hash,
    ...files.filter(({ name }) => isAsset(name)).map(({ hash }) => hash),
  ].join();
}

/** Workers between tasks. One that has loaded a bag's app serves only that bag. */
export class WorkerPool {
  /**
   * How many idle workers are kept when a new one is spawned. Bags take turns on a core, and
   * loading an app again can take seconds.
   */
  spares = 0;
  readonly #sandbox: Sandbox;
  readonly #idle = new Set<Idle>();
  #prepared?: Promise<SandboxWorker>;
  #closing = new AbortController();

  /** `onCrash`: every worker has died. The pool is empty, and can be used again. */
  constructor(onCrash: () => void) {
    this.#sandbox = new Sandbox(() => {
      this.close();
      onCrash();
    });
  }

  /** False while there is a doubt whether the workers are alive. */
  get responsive(): boolean {
    return this.#sandbox.responsive;
  }

  /** Aborted when the pool is next closed. A worker that has been ended never answers. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** A worker that already has this bag's app, if one is free. */
  reuse(bag: BagBrief): SandboxWorker | undefined {
    const program = programOf(bag);
    const idle = [...this.#idle].find((each) => each.program === program);
    return idle && this.#take(idle);
  }

  /** A fresh worker. Idle ones past the spares make room for it, oldest first. */
  spawn(): Promise<SandboxWorker> {
    for (const idle of this.#idle) if (this.#idle.size > this.spares) this.#take(idle).terminate();
    const worker = this.#prepared ?? this.#sandbox.spawn();
    this.#prepared = undefined;
    return worker;
  }

  /** Starts the worker that the next `spawn` will give, while its app downloads. */
  prepare(): void {
    if (this.#prepared) return;
    const prepared = this.#sandbox.spawn();
    this.#prepared = prepared;
    prepared.catch(() => {
      if (this.#prepared === prepared) this.#prepared = undefined;
    });
  }

  /** Starts the sandbox's process, so that the next bag does not wait for it. */
  warmUp(): void {
    // If it fails to load, the next spawn will say so.
    this.#sandbox.open().ready.catch(() => {});
  }

  park(bag: BagBrief, worker: SandboxWorker): void {
    const idleMs = isInterpreted(runtimeIdOf(bag.files)) ? INTERPRETER_IDLE_MS : IDLE_MS;
    const timer = setTimeout(() => this.#take(idle).terminate(), idleMs);
    const idle = { program: programOf(bag), worker, timer };
    // A message from an idle worker means that its app is still running. The first is let pass,
    // since it may be the last task's reply.
    let heard = 0;
    worker.port.onmessage = (): void => {
      if (++heard > 1) this.#take(idle).terminate();
    };
    this.#idle.add(idle);
  }

  /** Ends every worker, busy or not. The pool can be used again afterwards. */
  close(): void {
    for (const idle of this.#idle) this.#take(idle).terminate();
    this.#prepared = undefined;
    this.#closing.abort();
    this.#closing = new AbortController();
    this.#sandbox.close();
  }

  #take(idle: Idle): SandboxWorker {
    clearTimeout(idle.timer);
    idle.worker.port.onmessage = null;
    this.#idle.delete(idle);
    return idle.worker;
  }
}
