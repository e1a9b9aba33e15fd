import { Refusal } from '@tabgrid/core';
import { type Module, readOutline } from '../rewrite/module.ts';

const BUILD = "Build it with `tabgrid build`, or for Rust's target wasm32-wasip1.";
const WASI = 'wasi_snapshot_preview1';
const CALLS = new Set(
  `args_get args_sizes_get clock_res_get clock_time_get environ_get environ_sizes_get fd_advise
  fd_allocate fd_close fd_datasync fd_fdstat_get fd_fdstat_set_flags fd_fdstat_set_rights
  fd_filestat_get fd_filestat_set_size fd_filestat_set_times fd_pread fd_prestat_dir_name
  fd_prestat_get fd_pwrite fd_read fd_readdir fd_renumber fd_seek fd_sync fd_tell fd_write
  path_create_directory path_filestat_get path_filestat_set_times path_link path_open path_readlink
  path_remove_directory path_rename path_symlink path_unlink_file poll_oneoff proc_exit proc_raise
  random_get sched_yield sock_accept sock_recv sock_send sock_shutdown`.split(/\s+/),
);

/** What a file that is no module is, by its first bytes in hex. */
const LOOKALIKES: [RegExp, string][] = [
  [/^$/, `is empty. ${BUILD}`],
  [/^(7f454c46|4d5a|c[ef]faedfe|cafebabe)/, `is a native program, not WebAssembly. ${BUILD}`],
  [
    /^0061736d....0100/,
    'is a WebAssembly component. Build a plain module, for wasm32-wasip1 and not wasm32-wasip2.',
  ],
  [/^(?!0061736d)/, `is not a WebAssembly binary. ${BUILD}`],
];

/** Node has this, but its types come only with the DOM's. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** Beside WASI, what `tabgrid build` makes may ask for this, by which its threads take turns. */
const isProvided = ({ module, name, kind }: Module['imports'][number]): boolean =>
  kind === 'function' &&
  (module === WASI ? CALLS.has(name) : `${module}.${name}` === 'tabgrid.switch_thread');

function faultOf({ imports, exports }: Module): string | undefined {
  const has = (name: string, kind: string): boolean =>
    exports.some((entry) => entry.name === name && entry.kind === kind);
  if (imports.some(({ name }) => /^thread[-_]spawn$/.test(name))) {
    return "uses WASI's threads, but a task has one core. Build it with `tabgrid build`, or without threads.";
  }
  if (!has('_start', 'function')) {
    return has('_initialize', 'function')
      ? 'is a WASI reactor, which is a library. Give it a main, and link without -mexec-model=reactor.'
      : `is not a WASI command: it exports no _start. It needs a main, and linking. ${BUILD}`;
  }
  const unknown = imports
    .filter((each) => !isProvided(each))
    .map(({ module, name }) => `${module}.${name}`);
  if (unknown.length > 0) {
    const more = unknown.length > 5 ? ` and ${unknown.length - 5} more` : '';
    return `imports ${unknown.slice(0, 5).join(', ')}${more}, which WASI preview 1 does not have. Link in all that it needs. ${BUILD}`;
  }
  return has('memory', 'memory') ? undefined : `exports no memory. ${BUILD}`;
}

export function damaged(name: string, why: string): Refusal {
  return new Refusal(`${name} is damaged, or uses a WebAssembly feature that is too new: ${why}`);
}

/** Refuses all but a WASI preview 1 command, going by what it imports and exports. */
export function checkCommand(name: string, bytes: Uint8Array): void {
  const head = Buffer.from(bytes.subarray(0, 8)).toString('hex');
  let fault = LOOKALIKES.find(([pattern]) => pattern.test(head))?.[1];
  try {
    fault ??= faultOf(readOutline(bytes));
  } catch (error) {
    throw damaged(name, (error as Error).message);
  }
  if (fault) throw new Refusal(`${name} ${fault}`);
}

/** Refuses what an engine would. None of its code is run. */
export async function checkValid(name: string, bytes: Uint8Array): Promise<void> {
  await WebAssembly.compile(bytes).catch((error: Error) => {
    throw damaged(name, error.message.replace('WebAssembly.compile(): ', ''));
  });
}
