// A graphics device is lost when its driver resets or the browser's graphics process ends. The app
// then throws, reads zeros or waits for ever, and none of that is the task's fault.
import { GRAPHICS_LOST } from '../messages.ts';
import { macrotask } from '../turns.ts';
import { wrap } from './neutral/replace.ts';

export interface LossWatch {
  /** Calls `blame` once the graphics processor has been seen to work still. */
  unlessLost(blame: () => void): void;
  /** Settles as `work` does, but rejects if a device is lost before that, or ever was. */
  guard<T>(work: Promise<T>): Promise<T>;
}

export function watchLoss(): LossWatch {
  const prototypeOf = (name: string) => Reflect.get(globalThis, name)?.prototype ?? {};
  // These are taken now, since an app may replace them.
  const { gpu } = navigator;
  const { requestAdapter } = prototypeOf('GPU') as GPU;
  const { requestDevice } = prototypeOf('GPUAdapter') as GPUAdapter;
  const { destroy } = prototypeOf('GPUDevice') as GPUDevice;
  let loss: Error | undefined;
  let interrupt: ((loss: Error) => void) | undefined;
  let checking: Promise<void> | undefined;

  function lose(why: string): void {
    loss ??= Object.assign(new Error(why), { name: GRAPHICS_LOST });
    interrupt?.(loss);
  }

  /**
   * Asking for a device takes a round trip to the graphics process, so any earlier loss has been
   * reported by the time that it ends.
   */
  async function tryDevice(): Promise<void> {
    const adapter = await requestAdapter.call(gpu);
    if (!adapter) throw new Error('The browser offers no adapter.');
    const device = await requestDevice.call(adapter);
    void device.lost.then(heed);
    await device.queue.onSubmittedWorkDone();
    await macrotask();
    destroy.call(device);
  }

  function check(): Promise<void> {
    checking ??= tryDevice()
      .catch((error) => lose(error.message))
      .finally(() => {
        checking = undefined;
      });
    return checking;
  }

  function heed({ reason, message }: GPUDeviceLostInfo): void {
    if (reason !== 'destroyed') lose(message);
  }

  wrap(
    prototypeOf('GPU'),
    'requestAdapter',
    (original) =>
      async function (...args): Promise<unknown> {
        const adapter = await original.apply(this, args);
        // The app may only have asked for a kind that this device lacks.
        if (!adapter) await check();
        return adapter;
      },
  );
  wrap(
    prototypeOf('GPUAdapter'),
    'requestDevice',
    (original) =>
      async function (...args): Promise<GPUDevice> {
        const device: GPUDevice = await original.apply(this, args);
        void device.lost.then(heed);
        return device;
      },
  );

  return {
    unlessLost: (blame) => void check().then(() => loss ?? blame()),
    guard: (work) =>
      new Promise((resolve, reject) => {
        interrupt = reject;
        if (loss) reject(loss);
        // An output waits until earlier errors have been judged, since one of them may fail the
        // task.
        work.finally(() => checking).then(resolve, reject);
      }),
  };
}
