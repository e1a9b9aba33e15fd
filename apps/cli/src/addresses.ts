import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** Reaches the server from this machine. */
  url: string;
  /** Reach it from the local network, when it listens on every interface. */
  lan: string[];
  /** Every other origin that means this server. */
  aliases: string[];
  loopbackOnly: boolean;
}

/** The origins of a server that listens on `host` and `port`. */
export function addressesOf(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
): Addresses {
  const origin = (name: string): string =>
    new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  const everywhere = host === '0.0.0.0' || host === '::';
  const loopbackOnly = ['127.0.0.1', '::1', 'localhost'].includes(host);
  const lan = Object.values(everywhere ? interfaces : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => origin(address));
  const sameMachine = everywhere || loopbackOnly ? ['localhost', '127.0.0.1', host] : [];
  return {
    url: origin(everywhere ? '127.0.0.1' : host),
    lan,
    aliases: [...sameMachine.map(origin), ...lan],
    loopbackOnly,
  };
}
