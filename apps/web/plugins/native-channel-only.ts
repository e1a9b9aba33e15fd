import type { Plugin } from 'vite';

const CHOOSER = /broadcast-channel[/\\]dist[/\\]\w+[/\\]method-chooser\.js$/;

/**
 * Leaves out broadcast-channel's stand-ins for browsers with no `BroadcastChannel`. The pages only
 * ask for the native channel, and the volunteer page has no bytes to spare.
 */
export function nativeChannelOnly(): Plugin {
  return {
    name: 'tabgrid:native-channel-only',
    load: {
      filter: { id: CHOOSER },
      handler: () => `import { NativeMethod } from './methods/native.js';
        export const chooseMethod = () => NativeMethod;`,
    },
  };
}
