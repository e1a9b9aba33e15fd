import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Refusal } from '@tabgrid/core';

/** How long requests under way may take to finish. Supervisors commonly kill after ten seconds. */
const FINISH_MS = 8_000;
/** Connections that may wait to be accepted, as when a crowd comes back after a restart. */
const BACKLOG = 4_096;
const TIMEOUTS = {
  // A gigabyte takes longer to upload than Node's five minutes allow.
  requestTimeout: 3_600_000,
  // A proxy must close an idle connection first, or it would now and then reuse one that is just
  // closing. Caddy keeps one for two minutes, and nginx for one.
  keepAliveTimeout: 130_000,
};

/** The port, and the requests under way on it. */
export class Listener {
  readonly #server: Server;
  readonly #underWay = new Set<ServerResponse>();
  #onIdle?: () => void;

  constructor(fetch: Parameters<typeof getRequestListener>[0]) {
    const answer = getRequestListener(fetch);
    this.#server = createServer(TIMEOUTS, (request, response) => {
      this.#underWay.add(response);
      if (this.#onIdle) response.shouldKeepAlive = false;
      // A request is over once both its handler and its response have ended. Either can be last: the
      // handler runs on when a caller hangs up, and a large reply is still sent after it returns.
      let parts = 2;
      const finish = (): void => {
        if (--parts > 0) return;
        this.#underWay.delete(response);
        if (this.#underWay.size === 0) this.#onIdle?.();
      };
      response.once('close', finish);
      answer(request, response).then(finish, finish);
    });
  }

  /** Returns the port. */
  async listen(port: number, host: string): Promise<number> {
    const listening = once(this.#server.listen(port, host, BACKLOG), 'listening');
    await listening.catch((error: NodeJS.ErrnoException) => {
      throw new Refusal(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is in use. Choose another with --port.`
          : `Cannot listen on ${host}, port ${port}: ${error.message}.`,
      );
    });
    return (this.#server.address() as AddressInfo).port;
  }

  /** Takes no more requests, and waits for those under way. Returns how many it had to cut off. */
  async close(): Promise<number> {
    this.#server.close();
    for (const response of this.#underWay) response.shouldKeepAlive = false;
    if (this.#underWay.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onIdle = resolve;
        setTimeout(resolve, FINISH_MS).unref();
      });
    }
    this.#server.closeAllConnections();
    return this.#underWay.size;
  }
}
