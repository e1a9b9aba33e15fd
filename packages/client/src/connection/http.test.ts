import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../generated/routes.ts';
import { Client } from './client.ts';
import { Unavailable } from './faults.ts';
import { isReplyOf } from './replies.ts';

async function clientOf(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { server, client: new Client({ server: url, token: 'any' }) };
}

const page = (status) => (_, reply) => reply.writeHead(status).end('<html>nginx</html>');

test("a proxy's 413 names the file and the proxy's limit", async () => {
  const { client } = await clientOf(page(413));
  const bytes = Buffer.alloc(2_000_000);
  const file = { name: 'big.bin', sizeBytes: bytes.length, open: () => Readable.from([bytes]) };
  await expect(client.upload(file)).rejects.toThrow(/^big.bin: .*413.*proxy.*client_max_body_size/);
});

test.each([
  [403, /proxy or a firewall/],
  [502, /proxy .* cannot reach it/],
  [504, /proxy_read_timeout/],
  [404, /is not a Tabgrid server/],
])("a page with status %d that is not Tabgrid's is explained", async (status, cause) => {
  await expect((await clientOf(page(status))).client.api.listBags()).rejects.toThrow(cause);
});

test('a creating request keeps its key until the server has answered it', async () => {
  const keys = [];
  const refusal = JSON.stringify({ error: { code: 'conflict', message: 'The answer.' } });
  const { client } = await clientOf((request, reply) => {
    keys.push(request.headers['idempotency-key']);
    if (keys.length === 1) reply.destroy();
    else if (keys.length === 2) page(504)(request, reply);
    else reply.writeHead(409).end(refusal);
  });
  for (const _ of [1, 2])
    await expect(client.api.extendBag({ id: 1, body: {} })).rejects.toThrow('The answer.');
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
});

test('a server that was never reached is not waited for', async () => {
  const { server, client } = await clientOf(page(200));
  await once(server.close(), 'close');
  await expect(client.api.submitBag({ body: {} })).rejects.toThrow(/nothing is listening there\.$/);
});

test('JSON of another shape is not taken for a reply, but a newer server may add fields', async () => {
  const pool = { name: 'lab', price: 0, hosts: 1, cores: 2, added: true };
  const { client } = await clientOf((_, reply) => reply.end(JSON.stringify([pool])));
  expect(await client.api.listPools()).toEqual([pool]);
  await expect(client.api.listBags()).rejects.toThrow('is not a Tabgrid server');
});

test('every reply in the document can be checked', () => {
  const operations = Object.keys(ROUTES).filter((id) => ROUTES[id].repliesJson);
  expect(operations.filter((id) => isReplyOf(id, 'text'))).toEqual([]);
});

test('parameters are escaped, and go in the path or the query as their route says', async () => {
  const urls = [];
  const { client } = await clientOf((request, reply) => {
    urls.push(request.url);
    reply.end(request.method === 'GET' ? '[]' : '{}');
  });
  await client.api.removePeer({ name: 'a/b?c' });
  await client.api.listTasks({ id: 7, state: 'failed', from: undefined, limit: 3 });
  expect(urls).toEqual(['/api/v1/peers/a%2Fb%3Fc', '/api/v1/bags/7/tasks?state=failed&limit=3']);
});

test('a download that breaks off is an outage, after the text that came', async () => {
  const { server, client } = await clientOf((_, reply) => void reply.write('é\n'));
  const results = client.results(1, { format: 'csv' });
  expect(Buffer.from((await results.next()).value).toString()).toBe('é\n');
  server.closeAllConnections();
  await expect(results.next()).rejects.toBeInstanceOf(Unavailable);
});
