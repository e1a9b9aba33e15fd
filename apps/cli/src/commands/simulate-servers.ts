import { Refusal } from '@tabgrid/core';
import { parseFederation, type SimulateOptions, simulatePeers } from '@tabgrid/simulator';
import { print, writeData } from '../terminal.ts';

export async function simulateServers(
  file: unknown,
  flags: SimulateOptions & {
    json?: boolean;
    deadline?: string;
    budget?: unknown;
    workflow?: string;
  },
): Promise<void> {
  if ((flags.deadline ?? flags.budget ?? flags.workflow) !== undefined) {
    throw new Refusal('--deadline, --budget and --workflow are for a scenario of one server.');
  }
  const federation = parseFederation(file);
  const servers = simulatePeers(federation, flags);
  if (flags.json) return writeData(`${JSON.stringify({ sharing: federation.sharing, servers })}\n`);
  for (const { name, makespan, received, given, wrongAccepted } of servers) {
    print(
      `${name}: makespan ${makespan.toFixed(1)} s; received ${received.toFixed(0)} s, ` +
        `given ${given.toFixed(0)} s; wrong accepted ${wrongAccepted}`,
    );
  }
}
