import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** The program and its first arguments. This checkout's `tabgrid` unless told. */
  program?: string[];
}

/** A running `tabgrid` command, with all that it has written so far. */
export class Command {
  stdout = '';
  stderr = '';
  readonly child: ChildProcessWithoutNullStreams;
  readonly finished: Promise<{ code: number | null; stdout: string; stderr: string }>;
  readonly #changes = new EventEmitter();
  #closed = false;

  constructor(args: string[], { cwd, env, program }: CommandOptions = {}) {
    const [file, ...first] = program ?? [process.execPath, `${repository}bin/tabgrid.js`];
    // The developer's own server and database stay out of the tests.
    const blank = { TABGRID_SERVER: undefined, TABGRID_TOKEN: undefined, DATABASE_URL: undefined };
    this.child = spawn(file, [...first, ...args], {
      cwd,
      env: { ...process.env, ...blank, ...env },
    });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.#changes.emit('change');
      });
    }
    this.finished = once(this.child, 'close').then(([code]) => {
      this.#closed = true;
      this.#changes.emit('change');
      return { code, stdout: this.stdout, stderr: this.stderr };
    });
  }

  /** Waits for `pattern` on stdout or stderr. Fails if the command ends without it. */
  async says(pattern: RegExp) {
    for (;;) {
      const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
      if (match) return match;
      if (this.#closed) throw new Error(`Ended without ${pattern}:\n${this.stdout}${this.stderr}`);
      await once(this.#changes, 'change');
    }
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.finished;
  }
}
