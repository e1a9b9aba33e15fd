import { expect, onTestFinished, test, vi } from 'vitest';
import { listPolicies } from './policies.ts';

const NAMES = `wqr-psm wq wqr storage-affinity olb met mct switching kpb pri-cr pri-cr-wait
  pri-history excl-speed excl-pred excl-pred-chkpt rtsa deadline-first dfts ftsa min-min max-min rasa
  sufferage xsufferage fpltf dynamic-fpltf sort-median psm`.split(/\s+/);

async function printed(flags) {
  const text = { stdout: '', stderr: '' };
  onTestFinished(() => vi.restoreAllMocks());
  for (const stream of Object.keys(text)) {
    vi.spyOn(process[stream], 'write').mockImplementation((chunk, done) => {
      text[stream] += chunk;
      done?.();
      return true;
    });
  }
  await listPolicies(flags);
  return text;
}

test('every policy is listed with when to use it, and the baseline is set apart', async () => {
  const { stdout, stderr } = await printed({});
  for (const name of NAMES) expect(stdout).toMatch(new RegExp(`^${name}  +\\w.*: for .+$`, 'm'));
  expect(stderr).toMatch(/default is wqr-psm.*\nboinc-like .* `tabgrid simulate` only/);
});

test('--json prints the names and summaries alone, the default first', async () => {
  const listed = JSON.parse((await printed({ json: true })).stdout);
  expect(listed.slice(0, NAMES.length)).toEqual(
    NAMES.map((name) => ({ name, summary: expect.any(String) })),
  );
});
