import type { Report } from '@tabgrid/core';
import type { Delivery } from '../running/result-files.ts';

interface Ports {
  deliver(delivery: Delivery, signal: AbortSignal): Promise<Report>;
  /** `report` is undefined when the server has refused the result. */
  onEnd(attemptId: string, report?: Report): void;
}

/** Results whose attempts lost their cores before their files were uploaded. They still count. */
export class LateResults {
  readonly #ports: Ports;
  readonly #deliveries = new Map<string, Delivery>();
  /** Absent while nothing may be sent. */
  #sending?: AbortController;

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  get size(): number {
    return this.#deliveries.size;
  }

  add(delivery: Delivery): void {
    if (this.#deliveries.has(delivery.report.attemptId)) return;
    this.#deliveries.set(delivery.report.attemptId, delivery);
    if (this.#sending) void this.#send(delivery, this.#sending.signal);
  }

  resume(): void {
    if (this.#sending) return;
    this.#sending = new AbortController();
    for (const each of this.#deliveries.values()) void this.#send(each, this.#sending.signal);
  }

  suspend(): void {
    this.#sending?.abort();
    this.#sending = undefined;
  }

  async #send(delivery: Delivery, signal: AbortSignal): Promise<void> {
    const report = await this.#ports.deliver(delivery, signal).catch(() => undefined);
    if (signal.aborted) return;
    this.#deliveries.delete(delivery.report.attemptId);
    this.#ports.onEnd(delivery.report.attemptId, report);
  }
}
