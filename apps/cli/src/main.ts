import { debuglog } from 'node:util';
import { program } from './program.ts';
import { say } from './terminal.ts';

function fail(error: unknown): never {
  debuglog('tabgrid')('%o', error);
  say(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit(0) : fail(error),
);
process.stderr.on('error', () => {});
process.on('uncaughtException', fail);

await program.parseAsync().catch(fail);
