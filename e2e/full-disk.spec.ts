import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { repository } from './testing/command.ts';
import { expect, test } from './testing/fixtures.ts';
import { Machine } from './testing/machine.ts';
import { Server } from './testing/server.ts';

const APP = 'export default () => 0;';
const LOG_SEGMENT_BYTES = 16 * 2 ** 20;

/** Submits until the log must begin a segment, for which there is no room. Returns the bags made. */
async function outgrowLog(server: Server, machine: Machine) {
  machine.fillDisk(LOG_SEGMENT_BYTES - 1);
  const made: number[] = [];
  const keepSubmitting = async () => {
    for (let bag = 0; bag < 60; bag++) {
      const rows = Array.from({ length: 500 }, () => ({ text: randomBytes(500).toString('hex') }));
      made.push(await server.submit(APP, rows));
    }
  };
  await expect(keepSubmitting()).rejects.toThrow(/: 503 /);
  await server.process.says(/embedded database stopped: [^\n]*pg_wal[^\n]*No space left on device/);
  return made;
}

const bagIds = async (server: Server) => (await server.bags()).map(({ id }) => id);

test('with no room for the next segment of its log, the server answers 503 until there is', async ({
  folder,
}) => {
  const machine = new Machine(folder);
  const server = await new Server(folder, [], { env: machine.env }).start();
  try {
    const made = await outgrowLog(server, machine);
    machine.makeRoom();
    await expect(async () => made.push(await server.submit(APP, [{}]))).toPass();
    expect(new Set(await bagIds(server))).toEqual(new Set(made));
  } finally {
    await server.kill();
  }
});

test('a server whose disk is full obeys SIGTERM, and has lost nothing when it starts again', async ({
  folder,
}) => {
  const machine = new Machine(folder);
  const server = await new Server(folder, [], { env: machine.env }).start();
  try {
    const made = await outgrowLog(server, machine);
    machine.fillDisk();
    expect((await server.stop()).code).toBe(0);
    await expect(server.start()).rejects.toThrow('No space left on device');
    machine.makeRoom();
    await server.start();
    expect(new Set(await bagIds(server))).toEqual(new Set(made));
  } finally {
    await server.kill();
  }
});

test('a server serves on when its own log cannot be written', async ({ folder }) => {
  test.skip(!existsSync('/dev/full'), 'This system has no device that is always full.');
  const tabgrid = [process.execPath, `${repository}bin/tabgrid.js`];
  const program = ['sh', '-c', 'exec "$@" 2>/dev/full', 'sh', ...tabgrid];
  const server = await new Server(folder, ['--log-level', 'debug'], { program }).start();
  try {
    const bag = await server.submit(APP, [{}]);
    expect(await bagIds(server)).toEqual([bag]);
    expect((await server.stop()).code).toBe(0);
  } finally {
    await server.kill();
  }
});
