import type { Server } from '../../e2e/testing/server.ts';
import type { Registration, SyncReply, SyncRequest } from '../../packages/core/src/index.ts';

const SYNCS = 150;
const BATCH = 20;

/** A new server interprets its code. This gives it as many syncs as one host makes in minutes. */
export async function warmUp(server: Server): Promise<void> {
  const post = async <Reply>(path: string, token: string, body?: SyncRequest): Promise<Reply> => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await server.request(path, init)).json() as Promise<Reply>;
  };
  const inputs = { grid: [`n=1..${SYNCS * BATCH}`] };
  const bag = await server.submit('export default () => 0', [], { inputs });
  const { token } = await post<Registration>('/hosts', server.token);
  let leases: SyncReply['leases'] = [];
  for (let left = SYNCS; left >= 0; left--) {
    ({ leases } = await post<SyncReply>('/host/sync', token, {
      cores: left > 0 ? 1 : 0,
      benchmark: 1,
      holding: [],
      holdsAtMost: BATCH,
      reports: leases.map(({ attemptId }) => ({
        attemptId,
        outcome: 'result',
        output: '0',
        computeMs: 1,
      })),
      wait: false,
    }));
  }
  await server.act(bag, 'cancel');
}
