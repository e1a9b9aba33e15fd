import type { Equipment } from '@tabgrid/core';
import type { HostView } from '../../host/index.ts';

type Loan = Pick<HostView, 'memoryMib' | 'cores' | 'webgpu'>;

function formatMemory(mib: number): string {
  return mib < 1024 ? `${mib} MiB` : `${Number((mib / 1024).toFixed(2))} GiB`;
}

/** Which of the volunteer's own settings keeps running bags from this host, and what would help. */
export function keptAwayText(
  needs: readonly Equipment[],
  loan: Loan,
  mostMib: number,
): string | undefined {
  const eachMib = Math.floor(loan.memoryMib / loan.cores);
  const usable = needs.filter((need) => loan.webgpu || !need.webgpu);
  const neededMib = Math.min(
    ...usable.map((need) => need.memoryMib).filter((mib) => mib > eachMib),
  );
  if (neededMib <= mostMib) {
    const [byMemory, byCores] = [neededMib * loan.cores <= mostMib, neededMib <= loan.memoryMib];
    const remedies = [byMemory && 'more memory', byCores && 'fewer cores'].filter(Boolean);
    const remedy = remedies.join(' or ') || 'more memory and fewer cores';
    return `Your memory setting keeps work away. Its tasks need ${formatMemory(neededMib)} each, and you lend ${formatMemory(eachMib)} for each core. Lend ${remedy} to take it.`;
  }
  if (needs.some((need) => need.webgpu && !loan.webgpu && need.memoryMib <= mostMib)) {
    return 'Your graphics setting keeps work away. Its tasks need a graphics processor, and you lend none.';
  }
  return neededMib < Infinity
    ? `Some work needs ${formatMemory(neededMib)} of memory for a task, which is more than this device can lend.`
    : undefined;
}
