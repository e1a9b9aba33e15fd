// Policies are shown a sample of the hosts present. Of a large crowd, one sample is as good as the next,
// so a process reads a new one only once a second.
import type { Owner } from '@tabgrid/core';
import type { Bystanders, HostRow } from './working-set.ts';

const KEPT_MS = 1_000;

export class CrowdSample {
  #kept: (Bystanders & { takenAt: number }) | undefined;

  recent(now: number): Bystanders | undefined {
    const kept = this.#kept;
    return kept && Math.abs(now - kept.takenAt) < KEPT_MS ? kept : undefined;
  }

  keep(hosts: readonly HostRow[], owners: readonly Owner[], now: number): void {
    const copies = <Row extends { id: number }>(rows: readonly Row[]): Map<number, Row> =>
      new Map(rows.map((row) => [row.id, { ...row }]));
    this.#kept = { hosts: copies(hosts), owners: copies(owners), takenAt: now };
  }
}
