// A running R, and the calls between it and JavaScript.
import type { Sources, Written } from '@tabgrid/core';
import type { Engine } from '../../common/adapter/emscripten/engine.ts';
import type { Streams } from '../../common/adapter/emscripten/streams.ts';
import { RAW } from '../vectors.ts';
import { Objects, type Sexp } from './objects.ts';
import type { Interpreter } from './start.ts';
import marks from './tabgrid/marks.R?raw';
import platform from './tabgrid/platform.R?raw';
import session from './tabgrid/session.R?raw';
import states from './tabgrid/states.R?raw';
import task from './tabgrid/task.R?raw';
import values from './tabgrid/values.R?raw';

/** R opens the file that it will run as it starts, and reads it later. */
export const SCRIPT = '/usr/lib/R/tabgrid/script.R';
const GLUE = '/usr/lib/R/tabgrid/glue.R';
const FLAGS = ['--no-echo', '--no-restore', '--no-save'];
const OVERFLOW = /call stack|too much recursion/i;

type Bridge = Record<string, (first: Sexp, second: Sexp) => Sexp | undefined>;

export class R {
  readonly engine: Engine;
  readonly objects: Objects;
  /** What R's `host(name, ...)` calls. */
  bridge: Bridge = {};
  readonly #r: Interpreter;
  /** The glue's environment. */
  readonly #glue: Sexp;

  constructor(interpreter: Interpreter) {
    const { c, engine } = interpreter;
    this.#r = interpreter;
    this.engine = engine;
    const objects = new Objects(interpreter);
    this.objects = objects;
    engine.FS.mkdirTree(GLUE.slice(0, GLUE.lastIndexOf('/')));
    engine.FS.writeFile(GLUE, [platform, values, states, marks, task, session].join('\n'));
    engine.FS.writeFile(SCRIPT, '');
    const args = ['R', ...FLAGS, `--file=${SCRIPT}`];
    c.Rf_initialize_R(args.length, objects.cStrings(args));
    c.setup_Rmainloop();
    const load = `local({ sys.source("${GLUE}", environment(), keep.source = FALSE); environment() }, new.env(parent = baseenv()))`;
    this.#glue = c.R_ParseEvalString(objects.cString(load), objects.global('R_BaseEnv'));
    c.R_PreserveObject(this.#glue);
    const entry = engine.addFunction(
      (name, first, second) => this.#answer(name, first, second),
      'iiii',
    );
    const symbol = c.Rf_install(objects.cString('native symbol'));
    this.#evaluate('connect', c.R_MakeExternalPtrFn(entry, symbol, objects.global('R_NilValue')));
  }

  connect(streams: Streams): void {
    const { FS } = this.engine;
    const [stdin, , stderr] = FS.streams;
    const view = (bytes: Int8Array, offset: number, length: number): Uint8Array =>
      new Uint8Array(bytes.buffer, offset, length);
    // The three streams are terminals, which share these functions.
    Object.assign(FS.getDevice(stdin?.node.rdev ?? 0).stream_ops, {
      read: (_, ...into) => streams.read(view(...into)),
      write: ({ node }, ...from) =>
        (node === stderr?.node ? streams.writeStderr : streams.writeStdout)(view(...from)),
    } satisfies ReturnType<typeof FS.getDevice>['stream_ops']);
  }

  /** Calls a function of the glue. */
  call(name: string, given: Written = null): unknown {
    return this.objects.read(this.#evaluate(name, this.objects.make(given)));
  }

  /** The function gives bytes, or the text of an error. */
  callForBytes(name: string): Uint8Array {
    const reply = this.#evaluate(name, this.objects.make(null));
    if (this.#r.c.TYPEOF(reply) === RAW) return this.objects.bytesOf(reply);
    throw new Error(this.objects.read(reply) as string);
  }

  randomBytes(count: Sexp, sources: Sources): Sexp {
    const bytes = new Uint8Array(this.objects.read(count) as number);
    sources.fillRandom(bytes);
    return this.objects.raw(bytes);
  }

  /** Runs `SCRIPT` in R's own loop, as Rscript does. Returns the exit status. */
  runScript(name: string, args: readonly string[], env: readonly string[]): number {
    const { c } = this.#r;
    const line = [
      'R',
      ...FLAGS.slice(0, 2),
      `--file=${name}`,
      ...(args.length > 0 ? ['--args', ...args] : []),
    ];
    c.R_set_command_line_arguments(line.length, this.objects.cStrings(line));
    try {
      this.call('begin_script', [...env]);
      this.#guarded(() => c.run_Rmainloop());
    } catch (thrown) {
      const { name, status } = thrown as { name?: string; status: number };
      if (name !== 'ExitStatus') throw thrown;
      c.fflush(0);
      return status & 0xff;
    }
    return 0;
  }

  #guarded<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof Error) || !OVERFLOW.test(thrown.message)) throw thrown;
      const message =
        "Error: evaluation nested too deeply for a browser's stack. Turn the recursion into a loop.";
      throw Object.assign(new Error(message), { traceback: message });
    }
  }

  #evaluate(name: string, argument: Sexp): Sexp {
    const { c } = this.#r;
    c.Rf_protect(argument);
    const call = c.Rf_protect(c.Rf_lang2(c.Rf_install(this.objects.cString(name)), argument));
    const result = this.#guarded(() => c.R_tryEval(call, this.#glue, 0));
    c.Rf_unprotect(2);
    c.fflush(0);
    if (result === 0) throw new Error('R stopped without a result. Its log may say why.');
    return result;
  }

  /** No exception may pass through R's frames, so a fault is returned for R to raise. */
  #answer(name: Sexp, first: Sexp, second: Sexp): Sexp {
    const { objects } = this;
    try {
      return (
        this.bridge[objects.read(name) as string]?.(first, second) ?? objects.global('R_NilValue')
      );
    } catch (thrown) {
      return objects.make({ fault: (thrown as Error).message });
    }
  }
}
