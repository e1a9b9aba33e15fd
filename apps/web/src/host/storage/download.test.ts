import { expect, test } from 'vitest';
import { checkedBody } from './download.ts';

// The SHA-256 of "abc", from FIPS 180.
const ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';

test('a download is accepted only when it matches its hash', async () => {
  expect(await (await checkedBody(new Response('abc'), ABC)).text()).toBe('abc');
  await expect(checkedBody(new Response('abd'), ABC)).rejects.toThrow('damaged');
  await expect(checkedBody(new Response('abc', { status: 502 }), ABC)).rejects.toThrow('502');
});
