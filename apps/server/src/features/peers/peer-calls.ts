// Requests to a peer. All that comes back is untrusted, and none of it reaches a host as it came.
import { GUEST_HEADER, Problem } from '@tabgrid/core';
import type { ZodType } from 'zod';
import type { PeerRow } from '../api/peering.ts';

/** Room for a reply's 4 MiB of inputs, escaped, and its bags' lists of files. */
const REPLY_BYTES = 16 * 1024 * 1024;
const REASON_LENGTH = 500;

export interface PeerCall extends RequestInit {
  /** The host that the request is made for. */
  hostId?: number;
  json?: unknown;
}

/** Its message is for this server's administrator. */
export class PeerFault extends Error {
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }

  /** The same request would be refused again. */
  get final(): boolean {
    return this.status === 400 || this.status === 413;
  }
}

async function jsonOf(reply: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  try {
    for await (const chunk of reply.body ?? []) {
      sizeBytes += chunk.length;
      if (sizeBytes > REPLY_BYTES) return undefined;
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

/** Any reply but a success throws a `PeerFault`. */
export async function sendToPeer(
  peer: PeerRow,
  path: string,
  { hostId, json, ...init }: PeerCall,
): Promise<Response> {
  const reply = await fetch(`${peer.url}/api/v1${path}`, {
    ...init,
    ...(json !== undefined && { body: JSON.stringify(json) }),
    headers: {
      authorization: `Bearer ${peer.key}`,
      'content-type': json === undefined ? 'application/octet-stream' : 'application/json',
      ...(hostId !== undefined && { [GUEST_HEADER]: String(hostId) }),
    },
    duplex: 'half',
    // A peer must not be able to point this server at another address.
    redirect: 'error',
  } as RequestInit).catch((error) => {
    throw new PeerFault(
      `It cannot be reached: ${error.cause?.code ?? error.cause?.message ?? error.message}.`,
    );
  });
  if (reply.ok) return reply;
  const said = Problem.safeParse(await jsonOf(reply)).data?.error.message.slice(0, REASON_LENGTH);
  const reason =
    reply.status === 401
      ? "It refused this server's key. Ask its administrator for a new one."
      : `It answered ${reply.status}${said ? `: ${said}` : '. Is that the address of a Tabgrid server?'}`;
  throw new PeerFault(reason, reply.status);
}

export async function askPeer<Reply>(
  peer: PeerRow,
  path: string,
  schema: ZodType<Reply>,
  call: PeerCall,
): Promise<Reply> {
  const parsed = schema.safeParse(await jsonOf(await sendToPeer(peer, path, call)));
  if (parsed.success) return parsed.data;
  throw new PeerFault('It does not answer as a Tabgrid server of this version does.');
}
