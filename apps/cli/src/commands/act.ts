import type { BagAction } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { Client } from '../client/client.ts';
import type { ServerFlags } from '../client/target.ts';
import { say } from '../terminal.ts';

export async function act(action: BagAction, bagId: number, flags: ServerFlags): Promise<void> {
  say(summaryOf(await new Client(flags).act(bagId, action)));
}
