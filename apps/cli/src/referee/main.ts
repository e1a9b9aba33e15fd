// The referee's process: the volunteer page in a browser with no window. It ends when the server lets
// go of it, or dies. Its one message to the server says why it cannot run.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { REFEREE_COOKIE } from '@tabgrid/core';
import { claimSlot } from '../browser/profile.ts';
import { keepLending } from '../browser/supervisor.ts';
import type { Brief } from './start.ts';

const stop = new AbortController();
process.on('disconnect', () => stop.abort());
// Ctrl-C reaches the whole group. The server then stops this process in good order.
process.on('SIGINT', () => {});
process.on('SIGTERM', () => stop.abort());

try {
  const [message] = await once(process, 'message', { signal: stop.signal });
  const { url, key, cores, memoryMib, folder } = message as Brief;
  // The browser's processes inherit this, and only root's can undo it.
  setPriority(constants.priority.PRIORITY_LOW);
  const profile = await claimSlot(join(folder, 'profile'));
  const loan = { cores, memoryMib, webgpu: false, helpsPeers: false };
  const cookies = { [REFEREE_COOKIE]: key };
  await keepLending({ target: { url }, loan, cookies, profile: profile.path }, stop.signal);
} catch (error) {
  if (process.connected)
    await new Promise((sent) => process.send?.((error as Error).message, sent));
}
process.exit();
