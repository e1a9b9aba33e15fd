import type { Role } from '@tabgrid/core';
import type { World } from '../../../testing/world.ts';

export const PASSWORD = 'correct horse battery';

/** What makes a request that of the browser which got this reply. */
export function browserOf(reply: Response) {
  const cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? '';
  return { token: null, headers: { cookie, origin: 'http://localhost' } };
}

export async function invite(world: World, email: string, slug: string, role?: Role, by = {}) {
  const path = `/projects/${slug}/invitations`;
  return (await world.call(path, { json: { email, role }, ...by })).code as string;
}

/** A new scientist, with a signed-in browser and a token. */
export async function enrol(world: World, name: string, slug: string, role: Role) {
  const email = `${name}@example.org`;
  const json = { code: await invite(world, email, slug, role), name, password: PASSWORD };
  const browser = browserOf(await world.request('/account-links/use', { json, token: null }));
  const { token, id } = await world.call('/account/tokens', {
    json: { name: 'laptop' },
    ...browser,
  });
  return { email, browser, token: token as string, tokenId: id as number };
}

export function signIn(world: World, email: string, password = PASSWORD, headers = {}) {
  return world.request('/session', { json: { email, password }, token: null, headers });
}
