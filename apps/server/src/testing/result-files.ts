import { createHash } from 'node:crypto';
import type { Lease, Report } from '@tabgrid/core';
import { result, type ScriptedHost } from './scripted-host.ts';
import type { World } from './world.ts';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export const listed = (name: string, text: string) => ({
  name,
  hash: sha256(text),
  sizeBytes: Buffer.byteLength(text),
});

/** Uploads `text` as the attempt's one result file, and returns the report that names it. */
export async function resultWithFile(
  world: World,
  { token }: ScriptedHost,
  lease: Lease,
  text: string,
) {
  const file = listed('out.txt', text);
  const path = `/host/attempts/${lease.attemptId}/files`;
  await world.call(path, { token, json: { files: [file] } });
  await world.call(`${path}/${file.hash}`, { token, method: 'PUT', body: text });
  return { ...result(lease), files: [file] } as Report;
}
