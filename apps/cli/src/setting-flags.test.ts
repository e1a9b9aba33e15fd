import { CLONE_SETTINGS, fromRequest, SETTING_NAMES, settingNamed } from '@tabgrid/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { RECORDED, recorder, workIn } from '../../../packages/client/src/testing/recorder.ts';
import { SAMPLES, TYPED } from '../../../packages/core/src/settings/testing/samples.ts';

const ROWS = ['--grid', 'picture=cat.png'];

function flagsOf(name) {
  const [flag] = settingNamed(name).flag.split(' ');
  const value = TYPED[name];
  if (typeof value === 'boolean') return value ? flag : flag.replace('--', '--no-');
  return [value].flat().map((each) => `${flag}=${each}`);
}

async function settingsSentBy(...args) {
  const { bodies, server, token } = await recorder();
  workIn({ 'app.wasm': '', 'cat.png': 'cat' });
  const { program } = await import('./program.ts');
  const line = [...args, '--server', server, '--token', token];
  await expect(program.parseAsync(line, { from: 'user' })).rejects.toThrow(RECORDED);
  return fromRequest(bodies[0]);
}

beforeEach(() => {
  vi.stubEnv('TABGRID_PROJECT', undefined);
});

test.each(['submit', 'run'])('%s sends every setting', async (command) => {
  const flags = SETTING_NAMES.flatMap(flagsOf);
  expect(await settingsSentBy(command, 'app.wasm', ...ROWS, ...flags)).toEqual(SAMPLES);
});

test('clone sends every setting but the project', async () => {
  const { project, ...changes } = SAMPLES;
  expect(await settingsSentBy('clone', '1', ...CLONE_SETTINGS.flatMap(flagsOf))).toEqual(changes);
});

test('a setting with no flag given is left to the server', async () => {
  expect(await settingsSentBy('submit', 'app.wasm', ...ROWS)).toEqual({});
  expect(await settingsSentBy('clone', '1', '--no-at-home')).toEqual({ atHome: false });
});
