import type { Profile } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { owners } from '../../../store/schema/schema.ts';
import { result, type ScriptedHost } from '../../../testing/scripted-host.ts';
import { numbered, type World } from '../../../testing/world.ts';

/** What volunteers do on their page, and short ways to give them a past. */
export function volunteersIn(world: World) {
  const by = ({ token, headers }: ScriptedHost) => ({ token, headers });
  const profile = (host: ScriptedHost) => world.call<Profile>('/host/profile', by(host));
  const codeOf = async (host: ScriptedHost): Promise<string> =>
    (await world.call('/host/link-code', { method: 'POST', ...by(host) })).code;
  const enter = (host: ScriptedHost, code: string) =>
    world.call<Profile>('/host/link', { json: { code }, ...by(host) });
  const setRecord = async (host: ScriptedHost, record: Partial<typeof owners.$inferSelect>) => {
    const { id } = await profile(host);
    await world.backend.db.update(owners).set(record).where(eq(owners.id, id));
  };

  return {
    profile,
    codeOf,
    enter,
    setRecord,
    link: async (host: ScriptedHost, joiner: ScriptedHost) => enter(joiner, await codeOf(host)),
    choose: (host: ScriptedHost, json: object) =>
      world.call<Profile>('/host/profile', { method: 'PATCH', json, ...by(host) }),
    forget: (host: ScriptedHost) => world.call('/host', { method: 'DELETE', ...by(host) }),
    ban: async (host: ScriptedHost, banned = true) =>
      world.call(`/owners/${(await profile(host)).id}/ban`, { method: 'PUT', json: { banned } }),

    async hosts(count: number) {
      const all: ScriptedHost[] = [];
      while (all.length < count) all.push(await world.host());
      return all;
    },

    /** Takes a task and reports this output for it. */
    async vote(host: ScriptedHost, output?: unknown) {
      await host.sync();
      await host.sync([result(host.held[0], output)]);
    },

    async earn(host: ScriptedHost, credit: number) {
      await world.submit(numbered(credit));
      for (await host.sync(); host.held.length > 0; ) await host.finish();
      await host.stop();
    },

    /** Has a bag of 40 accept some wrong results on the host's word alone, and returns its id. */
    async lieUnchecked(host: ScriptedHost) {
      await setRecord(host, { passes: 1000 });
      const bag = await world.submit(numbered(40), { verify: 'adaptive' });
      await host.sync();
      while ((await world.status(bag)).tasks.done < 3) await host.sync([result(host.held[0], -1)]);
      await host.stop();
      return bag;
    },
  };
}
