import { eraseEverywhere } from './erase-everywhere.ts';
import { Sensors } from './holds/sensors.ts';
import { keepScreenAwake } from './holds/wake-lock.ts';
import { FIRST_VISIT, Showcase } from './showcase.ts';
import { BrowserStore } from './storage/browser-store.ts';
import { storageIsDenied } from './storage/denial.ts';
import { readSettings } from './storage/stored-settings.ts';
import { OWN_PAGE as place } from './tabs/place.ts';
import { Tab } from './tabs/tab.ts';
import { type Host, STARTED, STOPPED } from './view.ts';

export type { Host, HostStatus, HostView, TaskView } from './view.ts';

/** Make one for a page. It computes only if the volunteer has started it, now or on an earlier visit. */
export function createHost(): Host {
  const { show, subscribe, getSnapshot } = new Showcase();
  const storage = new BrowserStore(place.name);
  const sensing = Sensors.open(place.name);
  const opening = Promise.all([readSettings(storage), sensing, storageIsDenied]).then(
    ([settings = FIRST_VISIT.settings, sensors]) =>
      new Tab({ place, storage, sensors, onChange: show }, { ...FIRST_VISIT, settings }),
  );
  let open: Tab | undefined;
  void opening.then((tab) => {
    open = tab;
  });
  // A change is applied synchronously once the tab is open. Otherwise React would reset the control
  // to its old value.
  const change: Tab['change'] = (settings) =>
    open ? open.change(settings) : void opening.then((tab) => tab.change(settings));

  const host: Host = {
    start: () => change(STARTED),
    stop: () => change(STOPPED),
    change,
    erase: async () => eraseEverywhere(await opening, place, await sensing),
    subscribe,
    getSnapshot,
  };
  keepScreenAwake(host);
  return host;
}
