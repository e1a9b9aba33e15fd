// Messages between the processes that share one Postgres. Any may be lost.
import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';
import type { Notifier } from '../../platform/database/database.ts';

export interface Listener<Message> {
  hear(message: Message): void;
  /** At first, and after every gap in which messages were missed. */
  connected(): void;
  lost?(error: Error): void;
}

export class Channel<Message> {
  readonly #sender = randomUUID();
  readonly #notifier: Notifier;
  readonly #name: string;
  readonly #schema: ZodType<Message>;
  readonly #log: Logger;

  constructor(notifier: Notifier, name: string, schema: ZodType<Message>, log: Logger) {
    this.#notifier = notifier;
    this.#name = name;
    this.#schema = schema;
    this.#log = log;
  }

  /** Hears the other processes until the database is closed. */
  async listen({ hear, connected, lost }: Listener<Message>): Promise<void> {
    const receive = (payload: string): void => {
      if (payload.startsWith(this.#sender)) return;
      try {
        hear(this.#schema.parse(JSON.parse(payload.slice(this.#sender.length))));
      } catch {
        this.#log.warn({ channel: this.#name }, 'a message from another process was unreadable');
      }
    };
    await this.#notifier.listen(this.#name, receive, connected, lost);
  }

  /** Never fails. Postgres refuses a payload of 8,000 bytes. */
  async send(message: Message): Promise<void> {
    try {
      await this.#notifier.notify(this.#name, this.#sender + JSON.stringify(message));
    } catch (err) {
      this.#log.warn({ err, channel: this.#name }, 'telling the other processes failed');
    }
  }
}
