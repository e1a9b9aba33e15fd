import { memoryMibOf } from './equipment.ts';
import { shareOf } from './running/duty.ts';
import { coresOf, maxCores } from './tabs/core-budget.ts';
import type { TabState } from './tabs/tab.ts';
import { type HostView, NO_ACTIVITY } from './view.ts';

export const FIRST_VISIT: TabState = {
  settings: { running: false },
  activity: NO_ACTIVITY,
  mirrored: false,
  conditions: { visible: true },
  erasures: 0,
};

function viewOf({ settings, activity, mirrored, conditions, hold, erasures }: TabState): HostView {
  const always = {
    settings,
    conditions,
    erasures,
    cores: coresOf(settings),
    maxCores: maxCores(),
    cpuPercent: Math.round(100 * shareOf(settings)),
    memoryMib: memoryMibOf(settings),
    webgpu: settings.webgpu ?? false,
    helpsPeers: settings.helpsPeers ?? false,
  };
  if (settings.running && !hold) return { ...activity, ...always, elsewhere: mirrored };
  const { finished, unsent } = activity;
  const still = { ...NO_ACTIVITY, ...always, elsewhere: false, finished, unsent };
  return settings.running ? { ...still, status: 'held', hold } : { ...still, status: 'stopped' };
}

/** A tab's state, as pages see it. */
export class Showcase {
  readonly #listeners = new Set<() => void>();
  #view = viewOf(FIRST_VISIT);

  readonly show = (state: TabState): void => {
    this.#view = viewOf(state);
    for (const listener of this.#listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): HostView => this.#view;
}
