// Shares one idle host's cores among peers. No peer's task is stopped for another peer's: the one
// that has fallen behind is given no more, and its cores move over as its tasks end.
import { sum } from 'd3-array';

export interface Offer<Peer> {
  readonly peer: Peer;
  readonly cores: number;
  /** The peer is to hear of what the host holds, and lease it nothing more. */
  readonly draining: boolean;
}

/**
 * Yields the syncs to make, in order, and is told after each how many of that peer's attempts the
 * host then holds. `holding` counts them beforehand, for every peer that is due a sync.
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
