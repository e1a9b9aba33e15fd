// Which locals each site must save: those that may be read before they are written again.
import type { Node, Tree } from './tree.ts';

export function markLiveness({ body, locals, entry }: Tree): void {
  const bits = locals.map((_, local) => 1n << BigInt(local));
  const bit = (local: number): bigint => bits[local] ?? 0n;
  let hasGrown = false;

  function before(nodes: readonly Node[], after: bigint): bigint {
    return nodes.reduceRight((live, node) => beforeOne(node, live), after);
  }

  function beforeOne(node: Node, after: bigint): bigint {
    switch (node.kind) {
      case 'code':
        return after;
      case 'get':
        return after | bit(node.local);
      case 'set':
      case 'tee':
        return after & ~bit(node.local);
      case 'br':
        return node.label.live;
      case 'brIf':
        return after | node.label.live;
      case 'brTable':
        return node.labels.reduce((live, label) => live | label.live, 0n);
      case 'afterCall': {
        const live = after | (node.handler?.live ?? 0n);
        if (node.site) node.site.live = live;
        return live;
      }
      case 'loop': {
        const live = before(node.body, after);
        hasGrown ||= live !== node.label.live;
        node.label.live = live;
        if (node.poll) node.poll.live = live;
        return live;
      }
      default:
        node.label.live = after;
        return (
          before(node.body, after) | (node.kind === 'if' ? before(node.otherwise ?? [], after) : 0n)
        );
    }
  }

  do {
    hasGrown = false;
    const live = before(body, 0n);
    if (entry) entry.live = live;
  } while (hasGrown);
}

export function localsIn(live: bigint): number[] {
  const digits = live.toString(2);
  const locals: number[] = [];
  for (let local = 0; local < digits.length; local++) {
    if (digits[digits.length - 1 - local] === '1') locals.push(local);
  }
  return locals;
}
