import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';
import type { Env } from './env.ts';

/** The caller's IPv4 /24 or IPv6 /48: about what one household or campus has to itself. */
export function networkOf(c: Context<Env>): string {
  // Only the last entry is the proxy's own; the visitor may have written the rest.
  const forwarded = c.var.trustProxy && c.req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  const address = forwarded || c.env?.incoming.socket.remoteAddress;
  if (!address || !ipaddr.isValid(address)) return 'unknown';
  const ip = ipaddr.process(address);
  return Buffer.from(ip.toByteArray().slice(0, ip.kind() === 'ipv4' ? 3 : 6)).toString('hex');
}
