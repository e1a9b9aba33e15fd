import { Refusal } from '@tabgrid/core';
import { serverUrl } from '../flags.ts';
import { isAlive, nearestServer, recallServer, serverAt } from '../local-servers.ts';
import { Unavailable } from './http.ts';

export interface ServerFlags {
  server?: string;
  token?: string;
}

export interface Target {
  url: string;
  token?: string;
}

function serverOfEnvironment(): string | undefined {
  const text = process.env.TABGRID_SERVER;
  try {
    return text ? serverUrl(text) : undefined;
  } catch (error) {
    throw new Refusal(`TABGRID_SERVER is "${text}". ${(error as Error).message}`);
  }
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

/** Whom `tabgrid host` joins. That may be a stranger, who gets no token meant for another server. */
export function locateForHost(url: string, flagToken: string | undefined): Target {
  const local = serverAt(url);
  const meantForIt = (serverOfEnvironment() ?? url) === url;
  const token = flagToken || local?.token || (meantForIt ? process.env.TABGRID_TOKEN : undefined);
  return { url: local?.url ?? url, token };
}
