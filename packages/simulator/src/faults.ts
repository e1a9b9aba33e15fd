// Lost messages and crashes of the server, drawn from a stream of their own.
import { START_MS } from './agenda.ts';
import type { Random } from './distribution.ts';
import type { Scenario } from './scenario.ts';
import { repeatSpells } from './spells.ts';
import type { World } from './world.ts';

/** When the scenario's faults stop. Faults that never heal have no such time. */
export function healsAt({ faults }: Scenario): number | undefined {
  return faults?.healSeconds === undefined ? undefined : START_MS + 1000 * faults.healSeconds;
}

export function injectFaults({ scenario, agenda, server }: World, random: Random): void {
  const { faults } = scenario;
  if (!faults) return;
  const until = healsAt(scenario) ?? Number.POSITIVE_INFINITY;
  const happens = (chance: number): boolean => agenda.now < until && random() < chance;
  server.network = {
    losesRequest: () => happens(faults.lostRequests),
    losesReply: () => happens(faults.lostReplies),
  };
  if (!faults.crashes) return;
  repeatSpells(agenda, faults.crashes, random, {
    begin: () => server.crash(),
    end: () => server.restart(),
    until,
  });
}
