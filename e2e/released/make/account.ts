import type { Api } from '../../testing/api.ts';
import type { Facts } from '../facts.ts';

const ACCOUNT = {
  email: 'member@example.org',
  name: 'Project member',
  password: 'the password of the fixture',
  project: 'main',
};

/** Invites a member, who chooses a password and makes an API token. */
export async function enrol(server: Api): Promise<Facts['account']> {
  async function post(path: string, json: object, headers: object) {
    const reply = await fetch(`${server.url}/api/v1${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: server.url, ...headers },
      body: JSON.stringify(json),
    });
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  }
  const { email, name, password, project } = ACCOUNT;
  const authorization = `Bearer ${server.token}`;
  const invitations = `/projects/${project}/invitations`;
  const { code } = await (await post(invitations, { email }, { authorization })).json();
  const welcome = await post('/account-links/use', { code, name, password }, {});
  const cookie = welcome.headers.get('set-cookie')?.split(';')[0];
  const { token } = await (await post('/account/tokens', { name: 'laptop' }, { cookie })).json();
  return { ...ACCOUNT, token };
}
