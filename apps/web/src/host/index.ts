import { memoryMibOf } from './equipment.ts';
import { BrowserStore } from './storage/browser-store.ts';
import { ONLY, type Settings } from './storage/database.ts';
import { coresOf, maxCores } from './tabs/core-budget.ts';
import { Tab, type TabState } from './tabs/tab.ts';
import type { Host, HostView } from './view.ts';

export type { Host, HostStatus, HostView, TaskView } from './view.ts';

const FIRST_VISIT: TabState = {
  settings: { running: false },
  activity: { status: 'starting', tasks: [], finished: 0 },
  mirrored: false,
};

function viewOf({ settings, activity, mirrored }: TabState): HostView {
  const budget = {
    cores: coresOf(settings),
    maxCores: maxCores(),
    memoryMib: memoryMibOf(settings),
    webgpu: settings.webgpu ?? false,
    helpsPeers: settings.helpsPeers ?? false,
  };
  if (settings.running) return { ...activity, ...budget, elsewhere: mirrored };
  return { ...budget, status: 'stopped', elsewhere: false, tasks: [], finished: activity.finished };
}

/** Make one for a page. It computes only if the volunteer has started it, now or on an earlier visit. */
export function createHost(): Host {
  const listeners = new Set<() => void>();
  let view = viewOf(FIRST_VISIT);

  function show(next: HostView): void {
    view = next;
    for (const listener of listeners) listener();
  }

  const storage = new BrowserStore();
  const opening = storage
    .use((database) => database.get('settings', ONLY))
    .catch(() => undefined)
    .then(
      (settings = FIRST_VISIT.settings) =>
        new Tab(storage, { ...FIRST_VISIT, settings }, (state) => show(viewOf(state))),
    );

  function change(settings: Partial<Settings>): void {
    void opening.then((tab) => tab.change(settings));
  }

  return {
    start: () => change({ running: true }),
    stop: () => change({ running: false }),
    change,
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    getSnapshot: () => view,
  };
}
