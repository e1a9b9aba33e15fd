import { ERASED, eraseEverywhere } from './erase-everywhere.ts';
import { Sensors } from './holds/sensors.ts';
import { FIRST_VISIT, Showcase } from './showcase.ts';
import { BrowserStore, type LastVisit } from './storage/browser-store.ts';
import { storageIsDenied } from './storage/denial.ts';
import { EMBED as place } from './tabs/place.ts';
import { Tab, type TabState } from './tabs/tab.ts';
import { type Host, STARTED, STOPPED } from './view.ts';

function stateAfter({ finished = 0, ...chosen }: LastVisit = {}): TabState {
  const { settings, activity } = FIRST_VISIT;
  return {
    ...FIRST_VISIT,
    settings: { ...chosen, ...settings },
    activity: { ...activity, finished },
  };
}

/** "Compute anyway" lasts only for the visit, since the embed has no control that takes it back. */
function visitOf({ settings, activity: { finished } }: TabState): LastVisit | undefined {
  const { cores, cpuPercent, memoryMib } = settings;
  const visit = { cores, cpuPercent, memoryMib, finished };
  return Object.values(visit).some(Boolean) ? visit : undefined;
}

/**
 * A host in another site's frame. It stores nothing until it is first started, and only `start`
 * starts it. Of a site's embeds, the one started last computes and the others stop.
 */
export async function createEmbeddedHost(): Promise<Host> {
  const { show, subscribe, getSnapshot } = new Showcase();
  const storage = new BrowserStore(place.name);
  const [sensors] = await Promise.all([Sensors.open(place.name), storageIsDenied]);
  const others = new BroadcastChannel(place.name);
  let state = stateAfter(storage.lastVisit.read());
  let tab: Tab | undefined;
  show(state);

  function onChange(next: TabState): void {
    state = next;
    if (tab || storage.lastVisit.read()) storage.lastVisit.write(visitOf(state));
    show(state);
  }

  function takeTurn(): Tab {
    others.postMessage(null);
    tab ??= new Tab({ place, storage, sensors, onChange }, state);
    return tab;
  }

  others.onmessage = ({ data }): void => {
    void tab?.close();
    tab = undefined;
    if (data === ERASED) onChange({ ...FIRST_VISIT, erasures: state.erasures + 1 });
  };
  const change: Tab['change'] = (settings) =>
    tab
      ? tab.change(settings)
      : onChange({ ...state, settings: { ...state.settings, ...settings } });
  return {
    start: () => takeTurn().change(STARTED),
    stop: () => change(STOPPED),
    change,
    async erase(): Promise<boolean> {
      const found = await eraseEverywhere(takeTurn(), place, sensors);
      others.postMessage(ERASED);
      return found;
    },
    subscribe,
    getSnapshot,
  };
}
