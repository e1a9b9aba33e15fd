// WebGPU does not throw. It skips the faulty work, and the app reads back zeros.

import { macrotask } from '../turns.ts';
import { type LossWatch, watchLoss } from './gpu-loss.ts';
import { type Method, wrap } from './neutral/replace.ts';

interface GpuError {
  message: string;
}

interface Device extends EventTarget {
  pushErrorScope(filter: string): void;
  popErrorScope(): Promise<GpuError | null>;
  destroy(): void;
}

export interface GraphicsWatch extends LossWatch {
  /** Waits for the errors that are still on their way. */
  drain(): Promise<void>;
}

/** Fails the task on any error that the app does not catch in an error scope. */
export function watchGraphics(fail: (error: Error) => void): GraphicsWatch {
  const loss = watchLoss();
  const devices = new Set<Device>();
  const draining = new Set<Promise<void>>();
  const report = ({ message }: GpuError): void => fail(new Error(`WebGPU: ${message.trim()}`));

  /** Scopes that the app never closed hold errors that it never saw. */
  async function drain(device: Device): Promise<void> {
    // Replies come in order, so this one follows every earlier error.
    device.pushErrorScope('validation');
    for (let open = 1 + (scopes.get(device) ?? 0); open > 0; open--) {
      const error = await device.popErrorScope().catch(() => null);
      if (error) report(error);
    }
  }
  const scopes = new WeakMap<Device, number>();
  const counting = (change: number) => (original: Method) =>
    function (this: Device, ...args: unknown[]): unknown {
      scopes.set(this, Math.max(0, (scopes.get(this) ?? 0) + change));
      return original.apply(this, args);
    };

  const prototypeOf = (name: string): object => Reflect.get(globalThis, name)?.prototype ?? {};
  wrap(prototypeOf('GPUDevice'), 'pushErrorScope', counting(1));
  wrap(prototypeOf('GPUDevice'), 'popErrorScope', counting(-1));
  // A destroyed device reports nothing, so it is destroyed only once its errors are in.
  wrap(
    prototypeOf('GPUDevice'),
    'destroy',
    (original) =>
      function (this: Device): void {
        if (!devices.delete(this)) return;
        const drained = drain(this).finally(() => {
          draining.delete(drained);
          original.call(this);
        });
        draining.add(drained);
      },
  );
  wrap(
    prototypeOf('GPUAdapter'),
    'requestDevice',
    (original) =>
      async function (...args): Promise<Device> {
        const device: Device = await original.apply(this, args);
        devices.add(device);
        device.addEventListener('uncapturederror', (event) => report(Reflect.get(event, 'error')));
        return device;
      },
  );

  return {
    ...loss,
    async drain(): Promise<void> {
      await Promise.all([...draining, ...[...devices].map(drain)]);
      await macrotask();
    },
  };
}
