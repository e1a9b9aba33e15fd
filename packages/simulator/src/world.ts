import type { Claim, Task } from '@tabgrid/core';
import type { Agenda } from './agenda.ts';
import type { Lull } from './lull.ts';
import type { Meter } from './meter.ts';
import type { HostGroup, Scenario } from './scenario.ts';
import type { Server } from './server.ts';
import type { MemoryStore } from './store/memory-store.ts';
import type { Trace } from './trace.ts';
import type { Visitor } from './visitor.ts';

/** What simulated hosts share, including the truths that no policy is shown. */
export interface World {
  readonly scenario: Scenario;
  readonly agenda: Agenda;
  readonly store: MemoryStore;
  readonly server: Server;
  readonly meter: Meter;
  readonly trace?: Trace;
  /** The ids of the owners that the scenario names. */
  readonly owners: Map<string, number>;
  readonly handover: boolean;
  /** Each task's true time at speed 1. */
  readonly workMs: Float64Array;
  /** The same, also for a rival's task. */
  workOf(task: Task): number;
  /** For each task, a number from 0 to 1 by which colluders agree whether to lie about it. */
  readonly plots: Float32Array;
  readonly lull: Lull;
  /** Whether a host carries on with an attempt that the server has taken back. */
  persists(claim: Claim): boolean;
  /** Where set, a host with nothing to do asks only this often, unless the server wakes it. */
  idleBeatMs?: number;
  /** Told of each visit, where the server lends its hosts to peers. */
  visits?: {
    arrive(visitor: Visitor, group: HostGroup, speed: number): void;
    setSpeed(visitor: Visitor, speed: number): void;
    leave(visitor: Visitor, announced: boolean): void;
  };
}
