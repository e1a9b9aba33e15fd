import { expect, test } from 'vitest';
import { addressesOf } from './addresses.ts';

const interfaces = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wlan0: [
    { address: '192.168.1.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
};

test('a server on every interface is shared by its LAN address', () => {
  expect(addressesOf('0.0.0.0', 8080, interfaces)).toMatchObject({
    url: 'http://127.0.0.1:8080',
    lan: ['http://192.168.1.7:8080'],
  });
});

test('a server on loopback has no address to share', () => {
  expect(addressesOf('::1', 81, interfaces)).toMatchObject({ url: 'http://[::1]:81', lan: [] });
});
