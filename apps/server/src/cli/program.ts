// The commands and their flags. Each loads its own code when it runs, so that all start quickly.
import { Command, Option } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { limitSetting, wholeNumber } from './flags.ts';

export const program = new Command('tabgrid')
  .description(manifest.description)
  .version(manifest.version);

program
  .command('serve')
  .description('start a server, and print its volunteer link and sign-in link')
  .option('--port <port>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 8080)
  .option('--host <address>', 'where to listen; 0.0.0.0 lets other machines in', '127.0.0.1')
  .option('--data <dir>', 'the folder of the embedded database', '.tabgrid')
  .addOption(new Option('--database-url <url>', 'use this Postgres instead').env('DATABASE_URL'))
  .option('--demo', 'start with a bag to compute')
  .option('--limit <name=value>', 'change a limit; may be repeated', limitSetting)
  .option('--trust-proxy', 'believe the X-Forwarded headers of a reverse proxy')
  .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));
