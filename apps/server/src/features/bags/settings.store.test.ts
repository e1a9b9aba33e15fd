import { fromColumns, toRequest } from '@tabgrid/core';
import { expect, test } from 'vitest';
import {
  EMPTY_COMMAND,
  SAMPLES,
} from '../../../../../packages/core/src/settings/testing/samples.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { findBag } from './find.ts';

onBothDatabases((world) => {
  const { project, ...CHANGES } = SAMPLES;

  async function work() {
    return {
      app: await world.upload('app.wasm', EMPTY_COMMAND),
      inputs: { rows: [{ picture: 'cat.png' }] },
      columnFiles: [await world.upload('cat.png', 'cat')],
    };
  }

  /** Reads a bag's settings back, with those that the server resolves. */
  async function settingsOf(status) {
    const row = await findBag(world.backend.db, status.id);
    return {
      ...fromColumns(row),
      project: status.project,
      deadline: (row.deadlineAt - row.createdAt) / 1000,
      serviceClass: row.policy === SAMPLES.policy ? SAMPLES.serviceClass : undefined,
      clock: new Date(1000 * row.clock[0].seconds).toISOString().replace('.000', ''),
    };
  }

  test('a bag stores every setting, and its clone keeps them', async () => {
    await world.call('/projects', { json: { slug: project } });
    const bag = await world.call('/bags', { json: { ...(await work()), ...toRequest(SAMPLES) } });
    expect(await settingsOf(bag)).toEqual(SAMPLES);
    const clone = await world.call(`/bags/${bag.id}/clone`, { json: {} });
    expect(await settingsOf(clone)).toEqual({
      ...SAMPLES,
      name: expect.stringMatching(/^Sample./),
    });
  });

  test('a clone can change every setting but its project', async () => {
    const bag = await world.status(await world.submit([1]));
    const json = { ...(await work()), ...toRequest(CHANGES) };
    const clone = await world.call(`/bags/${bag.id}/clone`, { json });
    expect(await settingsOf(clone)).toEqual({ ...CHANGES, project: bag.project });
  });

  test.each([
    [{ checkpoints: false }, 'checkpoints only with its app'],
    [{ fileColumns: ['picture'] }, 'fileColumns only with its inputs'],
  ])('a clone that changes only %o is refused', async (json, fault) => {
    const bag = await world.submit([1]);
    await expect(world.call(`/bags/${bag}/clone`, { json })).rejects.toThrow(fault);
  });
});
