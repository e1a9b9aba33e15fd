// Has every module that an app or its runtime compiles make the same NaNs on every processor.
import { type Processor, processorHere, withNansOf } from '@tabgrid/runtimes/nans';
import { define, wrap, wrapConstructor } from './replace.ts';

export function fixNans(processor: Processor): void {
  if (processorHere() === processor) return;
  function changed([source, ...rest]: unknown[]): unknown[] {
    const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
    // The browser has the better message for a module that is not valid.
    if (!isBytes || !WebAssembly.validate(source as BufferSource)) return [source, ...rest];
    const bytes = ArrayBuffer.isView(source)
      ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
      : new Uint8Array(source);
    return [withNansOf(processor, bytes), ...rest];
  }
  wrapConstructor(WebAssembly, 'Module', changed);
  for (const name of ['compile', 'instantiate']) {
    wrap(WebAssembly, name, (original) => {
      const whole = async (...args: unknown[]): Promise<unknown> => original(...changed(args));
      define(WebAssembly, {
        [`${name}Streaming`]: async (response: Promise<Response>, ...rest: unknown[]) =>
          whole(await (await response).arrayBuffer(), ...rest),
      });
      return whole;
    });
  }
}
