import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';
import type { Env } from './env.ts';

/** Some proxies write the port too. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** Each of our proxies appends one address. Earlier entries are ignored, since a visitor can forge them. */
function forwardedFor(c: Context<Env>): string | undefined {
  const proxies = c.get('proxies');
  if (!proxies) return undefined;
  const entry = c.req.header('x-forwarded-for')?.split(',').slice(-proxies)[0];
  return entry?.trim().replace(WITH_PORT, '$1$2');
}

/** The caller's IPv4 /24 or IPv6 /48: about what one household or campus has to itself. */
export function networkOf(c: Context<Env>): string {
  const address = forwardedFor(c) || c.env?.incoming.socket.remoteAddress;
  if (!address || !ipaddr.isValid(address)) return 'unknown';
  const ip = ipaddr.process(address);
  return Buffer.from(ip.toByteArray().slice(0, ip.kind() === 'ipv4' ? 3 : 6)).toString('hex');
}
