import { assetName, type BagBrief, type KnownTask } from '@tabgrid/core';
import type { Notice } from '../../sandbox/messages.ts';
import type { SandboxWorker } from '../running/sandbox.ts';

const LIMITS: BagBrief['limits'] = {
  outputBytes: 1024,
  resultFiles: 0,
  resultBytes: 0,
  nestingDepth: 8,
  checkpointBytes: 1024,
  logBytes: 0,
};

/** Runs the task as any other is run. Resolves to what went wrong, if anything did. */
export function runKnownTask(
  { api, port }: SandboxWorker,
  { runtime, code, assets, output }: KnownTask,
): Promise<string | undefined> {
  const files = new Map(Object.entries(assets).map(([name, bytes]) => [assetName(name), bytes]));
  const bag: BagBrief = {
    id: 0,
    name: runtime,
    app: { runtime: 'js', hash: '' },
    files: [...files.keys()].map((name) => ({ name, hash: '' })),
    seed: 0,
    timeoutMs: 60_000,
    limits: LIMITS,
  };
  return new Promise((resolve) => {
    port.onmessage = ({ data }: MessageEvent<Notice>): void => {
      if (data.type === 'failed') resolve(data.error.message);
      if (data.type !== 'file') return;
      void api.supply(data.name, new Blob([new Uint8Array(files.get(data.name) ?? [])]));
    };
    api
      .load(new Blob([code]), bag)
      .then(() => api.run({ bag, index: 0, input: '{}' }))
      .then(
        (given) =>
          resolve(given === output ? undefined : 'A task with a known output gave another'),
        (thrown) => resolve(String(thrown)),
      );
  });
}
