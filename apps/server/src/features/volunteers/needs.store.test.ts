import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  test("a project's page learns what the running bags of all projects need, each need once", async () => {
    const needs = async () => (await world.call('/project', { token: null })).needs;
    await world.submit(numbered(1));
    expect(await needs()).toEqual([]);
    await world.call('/projects', { json: { slug: 'other' } });
    const large = { project: 'other', requires: { memoryMib: 3000 } };
    const ids = [await world.submit(numbered(1), large), await world.submit(numbered(1), large)];
    expect(await needs()).toEqual([{ webgpu: false, memoryMib: 3000 }]);
    for (const id of ids) await world.call(`/bags/${id}/pause`, { method: 'POST' });
    expect(await needs()).toEqual([]);
  });
});
