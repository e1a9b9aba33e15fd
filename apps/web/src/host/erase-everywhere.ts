// "Delete my data" covers the project's page and the embed alike, as far as they share storage. A
// browser keeps a frame's storage apart for each other site, and there only that frame can reach it.
import type { Sensors } from './holds/sensors.ts';
import { FIRST_VISIT } from './showcase.ts';
import { BrowserStore } from './storage/browser-store.ts';
import { storageIsDenied } from './storage/denial.ts';
import { readSettings } from './storage/stored-settings.ts';
import { EMBED, OWN_PAGE, type Place } from './tabs/place.ts';
import { Tab } from './tabs/tab.ts';

/** What an embed hears when its data has been deleted from elsewhere. Any message stops it. */
export const ERASED = 'erased';

/** Opens a temporary tab in `place`, since only that place's leading tab may erase its data. */
async function eraseAt(place: Place, sensors: Sensors): Promise<boolean> {
  const storage = new BrowserStore(place.name);
  const settings = (await readSettings(storage)) ?? FIRST_VISIT.settings;
  const state = { ...FIRST_VISIT, settings: { ...settings, running: false } };
  const embeds = place.embedded ? new BroadcastChannel(place.name) : undefined;
  embeds?.postMessage(null);
  const tab = new Tab({ place, storage, sensors, onChange: () => {} }, state);
  try {
    const found = await tab.erase();
    embeds?.postMessage(ERASED);
    return found;
  } finally {
    embeds?.close();
    await tab.close();
  }
}

/** `tab` is in `place`. Resolves to whether there was any identity for the server to forget. */
export async function eraseEverywhere(tab: Tab, place: Place, sensors: Sensors): Promise<boolean> {
  if (await storageIsDenied) return tab.erase();
  const both = await Promise.allSettled([
    tab.erase(),
    eraseAt(place.embedded ? OWN_PAGE : EMBED, sensors),
  ]);
  for (const each of both) if (each.status === 'rejected') throw each.reason;
  return both.some((each) => each.status === 'fulfilled' && each.value);
}
