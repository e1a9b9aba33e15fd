import { program } from './program.ts';
import { say } from './terminal.ts';

function fail(error: unknown): never {
  say(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit(0) : fail(error),
);
process.stderr.on('error', () => {});

await program.parseAsync().catch(fail);
