// What a task can open that would call its code, or hold memory, during the next one. The worker
// clears timers itself.

/** Returns a list that gains a way to close each thing that is opened from now on. */
export function trackLeftovers(): (() => void)[] {
  const closers: (() => void)[] = [];

  globalThis.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      closers.push(() => {
        this.port1.onmessage = null;
        this.port2.onmessage = null;
        this.port1.close();
      });
    }
  };

  const [listen, unlisten] = [addEventListener, removeEventListener];
  globalThis.addEventListener = (...listener: Parameters<typeof listen>): void => {
    listen(...listener);
    closers.push(() => unlisten(...listener));
  };

  const adapters = Reflect.get(globalThis, 'GPUAdapter')?.prototype;
  const requestDevice = adapters?.requestDevice;
  if (requestDevice) {
    adapters.requestDevice = async function (descriptor): Promise<GPUDevice> {
      const device = await requestDevice.call(this, descriptor);
      closers.push(() => device.destroy());
      return device;
    };
  }
  return closers;
}
