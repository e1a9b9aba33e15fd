import type { Conditions } from './hold.ts';

/**
 * A volunteer who switches between our tabs within this time has never left, so no task is given
 * back.
 */
const SETTLE_MS = 1000;
/** How often the time of day is checked, and a visible tab tells the others that it is visible. */
const REPEAT_MS = 2000;

interface Device {
  getBattery?(): Promise<EventTarget & { charging: boolean }>;
  connection?: EventTarget & { saveData?: boolean; metered?: boolean; type?: string };
}

/** Whether any tab on the channel is on screen. One that dies is forgotten after a while. */
function watchScreen(channelName: string, onChange: () => void): () => boolean {
  const channel = new BroadcastChannel(channelName);
  let seenUntilMs = 0;
  const tell = (): void => channel.postMessage(!document.hidden);
  const repeat = (): void => {
    if (!document.hidden) tell();
  };
  channel.onmessage = ({ data: visible }): void => {
    seenUntilMs = performance.now() + (visible ? 3 * REPEAT_MS : SETTLE_MS);
    if (!visible) repeat();
    onChange();
  };
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) seenUntilMs = performance.now() + SETTLE_MS;
    tell();
    onChange();
  });
  setInterval(repeat, REPEAT_MS);
  tell();
  return () => !document.hidden || performance.now() < seenUntilMs;
}

/** The device's conditions. It fires `change` when they, or the time of day, may have changed. */
export class Sensors extends EventTarget {
  readonly #visible: () => boolean;
  readonly #battery?: { charging: boolean };

  static async open(name: string): Promise<Sensors> {
    return new Sensors(name, await (navigator as Device).getBattery?.().catch(() => undefined));
  }

  private constructor(name: string, battery?: EventTarget & { charging: boolean }) {
    super();
    const changed = (): void => void this.dispatchEvent(new Event('change'));
    this.#battery = battery;
    this.#visible = watchScreen(`${name}-screen`, changed);
    battery?.addEventListener('chargingchange', changed);
    (navigator as Device).connection?.addEventListener('change', changed);
    setInterval(changed, REPEAT_MS);
  }

  get conditions(): Conditions {
    const { connection: link } = navigator as Device;
    return {
      onBattery: this.#battery && !this.#battery.charging,
      metered: link && Boolean(link.saveData || link.metered || link.type === 'cellular'),
      visible: this.#visible(),
    };
  }
}
