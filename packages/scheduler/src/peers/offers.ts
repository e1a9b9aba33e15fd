// Shares one idle host's cores among peers. No peer's task is stopped for another peer's. A peer
// that has dropped in rank is leased nothing more, and its cores pass on as its tasks end.
import { sum } from 'd3-array';

export interface Offer<Peer> {
  readonly peer: Peer;
  readonly cores: number;
  /** The peer is to hear of what the host holds, and lease it nothing more. */
  readonly draining: boolean;
}

/**
 * Yields the syncs to make, in order. After each sync the caller passes in how many of that peer's
 * attempts the host now holds. `holding` has those counts from before, for every peer that is due a
 * sync.
 */
export function* offerHost<Peer>(
  cores: number,
  ranked: readonly Peer[],
  holding: ReadonlyMap<Peer, number>,
): Generator<Offer<Peer>, undefined, number> {
  const held = new Map(holding);
  let open = true;
  for (const peer of new Set([...ranked, ...holding.keys()])) {
    const spare = cores - sum(held, ([other, count]) => (other === peer ? 0 : count));
    const takes: boolean = open && spare > 0 && ranked.includes(peer);
    if (takes || held.has(peer)) {
      held.set(peer, yield { peer, cores: Math.max(1, spare), draining: !takes });
    }
    open = takes && sum(held.values()) < cores;
  }
}
