import { Refusal } from '@tabgrid/core';
import { Unavailable } from './faults.ts';
import { isAlive, nearestServer, recallServer, serverAt } from './local-servers.ts';

export interface ServerFlags {
  server?: string;
  token?: string;
}

export interface Target {
  url: string;
  token?: string;
}

export const ADDRESS_EXPECTED = 'Expected an address such as http://127.0.0.1:8080.';

/** The origin of any link to a server, typed with or without its scheme. */
export function originIn(text: string): string | undefined {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  return url && ['http:', 'https:'].includes(url.protocol) ? url.origin : undefined;
}

/** As `originIn`, but refuses a bad address. `source` says where the text came from. */
export function originOf(text: string, source: string): string {
  const origin = originIn(text);
  if (origin) return origin;
  throw new Refusal(`${source} is "${text}". ${ADDRESS_EXPECTED}`);
}

function serverOfEnvironment(): string | undefined {
  const text = process.env.TABGRID_SERVER;
  return text ? originOf(text, 'TABGRID_SERVER') : undefined;
}

/**
 * Says where to send each request. A local server is looked up anew every time: once it stops,
 * another program may take its port, and must not be sent its token.
 */
export function locate(flags: ServerFlags): () => Target {
  const url = flags.server ?? serverOfEnvironment();
  const token = flags.token || process.env.TABGRID_TOKEN;
  if (url && token) return () => ({ url, token });

  const local = url ? serverAt(url) : nearestServer(process.cwd());
  if (local) {
    return () => {
      const now = recallServer(local.dataDir);
      if (!now || !isAlive(now)) throw new Unavailable(`The server at ${local.url} has stopped.`);
      return { url: now.url, token: token || now.token };
    };
  }
  if (url) return () => ({ url });
  throw new Refusal(
    'No server of yours is running here: start one with `tabgrid serve`, or name one with --server.',
  );
}

/** The server that `tabgrid host` joins. It may be a stranger's, so it gets no other server's token. */
export function locateForHost(url: string, flagToken: string | undefined): Target {
  const local = serverAt(url);
  const meantForIt = (serverOfEnvironment() ?? url) === url;
  const token = flagToken || local?.token || (meantForIt ? process.env.TABGRID_TOKEN : undefined);
  return { url: local?.url ?? url, token };
}
