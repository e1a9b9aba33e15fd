import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from './api.ts';
import { Command, type CommandOptions } from './command.ts';

export const TOKEN = 'the-token-of-the-test-server';

/** A real `tabgrid serve` on a free port, keeping its data in `folder`/.tabgrid. */
export class Server extends Api {
  signInLink = '';
  process!: Command;
  readonly dataDir: string;
  readonly #flags: string[];
  readonly #options: CommandOptions;
  #port = '0';

  constructor(folder: string, flags: string[] = [], options: CommandOptions = {}) {
    super(TOKEN);
    this.dataDir = join(folder, '.tabgrid');
    this.#flags = flags;
    // A test decides who votes, so it has a referee only if it passes `--referee`.
    const env = {
      TABGRID_TOKEN: TOKEN,
      TABGRID_STATE_DIR: join(folder, 'state'),
      TABGRID_REFEREE: '0',
      ...options.env,
    };
    this.#options = { ...options, cwd: folder, env };
    const template = process.env.TABGRID_TEST_TEMPLATE;
    if (template && !options.env?.DATABASE_URL) cpSync(template, this.dataDir, { recursive: true });
  }

  /** Starts it; after `stop` or `kill`, again on the same port and data. */
  async start() {
    this.process = new Command(['serve', '--port', this.#port, ...this.#flags], this.#options);
    [, this.signInLink] = await this.process.says(/Sign-in link: +(\S+)\n/);
    ({ origin: this.url, port: this.#port } = new URL(this.signInLink));
    return this;
  }

  stop() {
    return this.process.stop('SIGTERM');
  }

  kill() {
    return this.process.stop('SIGKILL');
  }
}
