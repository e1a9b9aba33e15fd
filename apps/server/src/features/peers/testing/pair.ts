import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { getTableName, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from 'vitest';
import { openDatabase } from '../../../store/schema/open.ts';
import * as schema from '../../../store/schema/schema.ts';
import { type Engine, needsPostgres, newPlace } from '../../../testing/databases.ts';
import { violations } from '../../../testing/violations.ts';
import { World } from '../../../testing/world.ts';
import { visitPeer } from '../keep-in-touch.ts';

/** A world that listens on loopback. */
export class Site extends World {
  url = '';
  /** The key that it shows to its peer. */
  key = '';
  /** Answers in the server's place, unless it returns nothing. */
  intercept?: (request: Request) => Response | undefined | Promise<Response | undefined>;

  /** What a running server does every second. */
  async keepInTouch() {
    await this.lender.roster.load();
    for (const peer of this.lender.roster.peers) await visitPeer(this.backend, this.lender, peer);
    await this.lender.roster.load();
  }

  async helper(cores = 1) {
    return Object.assign(await this.host({ cores }), { helpsPeers: true });
  }

  async peer() {
    await this.keepInTouch();
    return (await this.call('/peers'))[0];
  }
}

function newSite(engine: Engine): Site {
  const site = new Site();
  const server = createServer(
    getRequestListener(
      async (request, env) => (await site.intercept?.(request)) ?? site.app.fetch(request, env),
    ),
  );
  let place: Awaited<ReturnType<typeof newPlace>>;
  let database: Awaited<ReturnType<typeof openDatabase>>;
  beforeAll(async () => {
    place = await newPlace(engine);
    database = await openDatabase(place.dataDir, place.databaseUrl);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(async () => {
    server.close().closeAllConnections();
    await database.close();
    place.remove();
  });
  beforeEach(async () => {
    const tables = Object.values(schema).map(getTableName).join(', ');
    await database.db.execute(sql.raw(`truncate ${tables} restart identity`));
    site.reset(database.db, place.dataDir);
    site.intercept = undefined;
  });
  afterEach(async () => expect(await violations(site.backend)).toEqual([]));
  return site;
}

/** Runs a suite on both databases, over two servers that have exchanged keys. */
export function onTwoPeers(suite: (home: Site, away: Site) => void) {
  for (const engine of ['PGlite', 'Postgres'] as const) {
    describe(engine, needsPostgres(engine), () => {
      const [home, away] = [newSite(engine), newSite(engine)];
      beforeEach(async () => {
        away.key = (await home.call('/peers', { json: { name: 'Away', url: away.url } })).key;
        const json = { name: 'Home', url: home.url, key: away.key };
        home.key = (await away.call('/peers', { json })).key;
        await home.call('/peers/Away', { method: 'PATCH', json: { key: home.key } });
      });
      suite(home, away);
    });
  }
}
