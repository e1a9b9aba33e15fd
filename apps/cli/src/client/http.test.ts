import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from './client.ts';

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
  await expect((await clientOf(page(status))).client.bags()).rejects.toThrow(cause);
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
  for (const _ of [1, 2]) await expect(client.extendBag(1, {})).rejects.toThrow('The answer.');
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
});

test('a server that was never reached is not waited for', async () => {
  const { server, client } = await clientOf(page(200));
  await once(server.close(), 'close');
  await expect(client.createBag({})).rejects.toThrow(/nothing is listening there\.$/);
});
