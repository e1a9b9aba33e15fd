import { Sandbox, type SandboxWorker } from './sandbox.ts';

/** An app can keep computing after its task has ended, so an unused worker is not kept long. */
const IDLE_MS = 5000;

interface Idle {
  bagId: number;
  worker: SandboxWorker;
  timer: ReturnType<typeof setTimeout>;
}

/** Workers between tasks. One that has loaded a bag's app serves only that bag. */
export class WorkerPool {
  readonly #sandbox = new Sandbox();
  readonly #idle = new Set<Idle>();

  /** A worker that already has this bag's app, if one is free. */
  reuse(bagId: number): SandboxWorker | undefined {
    const idle = [...this.#idle].find((each) => each.bagId === bagId);
    return idle && this.#take(idle);
  }

  /** A fresh worker. It replaces an idle one, so there are never more workers than cores. */
  spawn(): Promise<SandboxWorker> {
    const [oldest] = this.#idle;
    if (oldest) this.#take(oldest).terminate();
    return this.#sandbox.spawn();
  }

  park(bagId: number, worker: SandboxWorker): void {
    const timer = setTimeout(() => this.#take(idle).terminate(), IDLE_MS);
    const idle = { bagId, worker, timer };
    this.#idle.add(idle);
  }

  /** Ends every worker, busy or not. The pool can be used again afterwards. */
  close(): void {
    for (const idle of this.#idle) this.#take(idle).terminate();
    this.#sandbox.close();
  }

  #take(idle: Idle): SandboxWorker {
    clearTimeout(idle.timer);
    this.#idle.delete(idle);
    return idle.worker;
  }
}
