import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { enrol, invite } from './testing/people.ts';

onBothDatabases((world) => {
  const names = async () => (await world.call('/projects/main/members')).map(({ name }) => name);

  test('anyone may leave a project, but for its last owner', async () => {
    const leave = ({ token }) =>
      world.call('/projects/main/membership', { method: 'DELETE', token });
    const vera = await enrol(world, 'vera', 'main', 'viewer');
    await leave(vera);
    await expect(leave(vera)).rejects.toThrow('404 There is no project main.');
    const ada = await enrol(world, 'ada', 'main', 'owner');
    await expect(leave(ada)).rejects.toThrow('That would leave no owner');
    await enrol(world, 'bob', 'main', 'owner');
    await leave(ada);
    expect(await names()).toEqual(['bob']);
  });

  test('an account is renamed by its holder or by the administrator', async () => {
    const { email, token } = await enrol(world, 'ada', 'main', 'viewer');
    const rename = (path: string, name: string, by = {}) =>
      world.call(path, { method: 'PATCH', json: { name }, ...by });
    await rename('/account', ' Ada L. ', { token });
    expect(await names()).toEqual(['Ada L.']);
    await expect(rename('/account', ' ', { token })).rejects.toThrow('400 name: must not be empty');
    await rename(`/accounts/${email}`, 'Ada King');
    expect(await names()).toEqual(['Ada King']);
  });

  test('a second invitation is refused, and the link that was sent still works', async () => {
    const email = 'ada@example.org';
    const code = await invite(world, email, 'main');
    await expect(invite(world, email, 'main')).rejects.toThrow(/^409 .* is invited already/);
    expect(await world.call('/account-links/read', { json: { code } })).toMatchObject({ email });
    world.now += 8 * 24 * 3_600_000;
    expect(await invite(world, email, 'main')).not.toBe(code);
  });
});
