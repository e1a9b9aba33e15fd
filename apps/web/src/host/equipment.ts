// What this device has besides cores, and how much of it the volunteer lends.
import type { BagBrief, Equipment } from '@tabgrid/core';
import { faults } from './fitness/faults.ts';
import type { Settings } from './storage/database.ts';
import { coresOf } from './tabs/core-budget.ts';

const MIB_PER_GIB = 1024;
export const LEAST_MEMORY_MIB = 256;
/**
 * Only Chromium reports a device's memory. Other browsers are assumed to have the usual amount, and
 * the volunteer may lend up to the most.
 */
const UNTOLD_GIB = { usual: 4, most: 64 };

function deviceGib(): number | undefined {
  return (navigator as { deviceMemory?: number }).deviceMemory;
}

export function maxMemoryMib(): number {
  return (deviceGib() ?? UNTOLD_GIB.most) * MIB_PER_GIB;
}

/** For all cores together: the volunteer's choice, by default half of the device's. */
export function memoryMibOf({ memoryMib }: Settings): number {
  const half = ((deviceGib() ?? UNTOLD_GIB.usual) * MIB_PER_GIB) / 2;
  return Math.min(maxMemoryMib(), Math.max(LEAST_MEMORY_MIB, memoryMib || half));
}

let adapter: Promise<boolean> | undefined;

/** Asking can wake a laptop's graphics card, so only ask once the volunteer has allowed it. */
export function hasGraphics(): Promise<boolean> {
  if (faults.has('webgpu')) {
    // The browser is asked again when the fault has had time to pass.
    adapter = undefined;
    return Promise.resolve(false);
  }
  adapter ??= Promise.resolve(navigator.gpu?.requestAdapter()).then(Boolean, () => false);
  return adapter;
}

export async function equipmentOf(settings: Settings): Promise<Equipment> {
  return {
    webgpu: settings.webgpu === true && (await hasGraphics()),
    memoryMib: Math.floor(memoryMibOf(settings) / coresOf(settings)),
  };
}

/**
 * Whether the volunteer lends what the bag needs. The server checks this too, but consent must not
 * depend on the server.
 */
export function allows({ webgpu, helpsPeers }: Settings, bag: BagBrief): boolean {
  if (faults.bars(bag)) return false;
  return (!bag.webgpu || webgpu === true) && (bag.peer === undefined || helpsPeers === true);
}
