import type { Server } from './driver.ts';

/** Stands in for the server of a task that is only tried. */
export function serverOfTrial(parentsText = ''): Server {
  return {
    handedOver: async () => undefined,
    parents: async () => parentsText,
    deliver: async ({ report }) => report,
  };
}
