import type { ServerFlags } from '@tabgrid/client/connection';
import { apiOf } from '@tabgrid/client/connection';
import type { BagAction } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { say } from '../terminal.ts';

export async function act(action: BagAction, bagId: number, flags: ServerFlags): Promise<void> {
  say(summaryOf(await apiOf(flags).actOnBag({ id: bagId, action })));
}
