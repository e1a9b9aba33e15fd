// The commands and their flags. Each loads its own code when it runs, so that all start quickly.
import { type BagAction, MAX_CORES, ResultFormat, ServiceClass, Tickets } from '@tabgrid/core';
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAccountCommands, projectOption } from './account-commands.ts';
import { addChangeCommands, withRows } from './change-commands.ts';
import type { TryFlags } from './commands/try.ts';
import { addDeleteCommands } from './delete-commands.ts';
import {
  bagId,
  bandwidth,
  decimal,
  limitSetting,
  repeated,
  seconds,
  serverUrl,
  speeds,
  wholeNumber,
} from './flags.ts';
import { withGlobs } from './globs.ts';
import { addHostCommands } from './host-commands.ts';
import { budget, budgetOrNone, poolName, price } from './money-flags.ts';
import { addPeerCommands } from './peer-commands.ts';
import { newBagOptions } from './setting-flags.ts';
import { LANGUAGES } from './starters.ts';
import { addStudyCommands } from './study-commands.ts';

export const program = new Command('tabgrid')
  .description(manifest.description)
  .version(manifest.version);

const tickets = decimal(Tickets);

function clientCommand(
  name: string,
  description: string,
  parent = program,
  isDefault = false,
): Command {
  return parent
    .command(name, { isDefault })
    .description(description)
    .option('--server <url>', 'the server (default: TABGRID_SERVER, or your local one)', serverUrl)
    .option('--token <token>', "its token (default: TABGRID_TOKEN, or your local server's)");
}

function bagCommand(name: string, description: string): Command {
  return clientCommand(name, description).argument('<bag>', "the bag's id", bagId);
}

function appCommand(name: string, description: string, app = '<app>'): Command {
  return withRows(clientCommand(name, description), newBagOptions())
    .argument(
      app,
      'a .js, .ts, .py or .R file with run(input, task), a plain .py or .R script, a .c or .cpp program, or a .wasm command',
    )
    .option('--reduce <app>', 'an app for one last task, with all the outputs in task.parents')
    .option(
      '--file <path>',
      'a file or a folder for the tasks to read; may be repeated, or a glob',
      repeated,
    )
    .argument('[files...]', 'the other paths of a glob after --file');
}

function classOption(): Option {
  return new Option(
    '--class <class>',
    'with a deadline: the cheapest backups (the default), or the earliest',
  ).choices(ServiceClass.options);
}

function storageOption(): Option {
  return new Option('--files <url>', 'the files are in s3://bucket/prefix').env('TABGRID_FILES');
}

function packagesOption(): Option {
  return new Option(
    '--packages <place>',
    'where Python and R packages come from: a mirror, a folder or off; may be repeated as KIND=PLACE',
  )
    .env('TABGRID_PACKAGES')
    .argParser(repeated);
}

function resultFilesOption(): Option {
  return new Option('--files <dir>', "save the tasks' result files, as DIR/INDEX/NAME");
}

function withResults(command: Command): Command {
  return command
    .addOption(
      new Option('--format <format>', 'how to write the results (default: csv)').choices(
        ResultFormat.options,
      ),
    )
    .option('--unordered', 'write each row as soon as it is final, as JSON Lines')
    .option('--flatten', 'give each member of a nested value a column of its own')
    .option('--reduced', "write only the reduce's result")
    .option('--provenance', "add each row's app hash, settings, seed and verification")
    .addOption(resultFilesOption());
}

program
  .command('serve')
  .description('start a server, and print its volunteer link and sign-in link')
  .option('--port <port>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 8080)
  .option('--host <address>', 'where to listen; 0.0.0.0 lets other machines in', '127.0.0.1')
  .option('--data <dir>', 'the folder of uploads and the embedded database', '.tabgrid')
  .addOption(new Option('--database-url <url>', 'use this Postgres instead').env('DATABASE_URL'))
  .addOption(storageOption())
  .addOption(packagesOption())
  .option('--demo', 'start with a bag to compute')
  .addOption(
    new Option('--referee <cores>', 'the cores on which it checks results itself; 0 for none')
      .env('TABGRID_REFEREE')
      .argParser(wholeNumber(0, MAX_CORES))
      .default(1),
  )
  .option('--limit <name=value>', 'change a limit; may be repeated', limitSetting)
  .addOption(
    new Option('--trust-proxy [count]', 'believe X-Forwarded-For, from this many proxies in a row')
      .preset('1')
      .argParser(wholeNumber(1, 10)),
  )
  .option(
    '--drain <seconds>',
    'when told to stop, fail /healthz but serve this long',
    wholeNumber(0, 600),
  )
  .addOption(
    new Option('--log-level <level>', 'what to log (default: info, or warn on a terminal)')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .env('TABGRID_LOG_LEVEL'),
  )
  .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

program
  .command('init')
  .description('write a starter app and its inputs')
  .argument('[folder]', 'where to write them', '.')
  .addOption(new Option('--lang <language>', "the app's language").choices(LANGUAGES).default('js'))
  .action(async (folder, flags) => (await import('./commands/init.ts')).init(folder, flags));

program
  .command('build')
  .description("compile C or C++ for the grid, or run a project's own build with our compilers")
  .usage('FILE... [compiler flags] [-o OUT.wasm]   |   -- COMMAND...')
  .argument('[args...]', 'sources and flags, or after -- a command such as make')
  .option('-o, --output <file>', "the module to write (default: the first source's name)")
  .allowUnknownOption()
  .action(async (args, flags) => (await import('./commands/build.ts')).build(args, flags));

appCommand('submit', 'make a bag, and print its id', '[app]')
  .option(
    '--archive <file>',
    'run an archive again in place of an app, wait, and compare every output',
  )
  .action(async (app, more, flags) => {
    if (app === undefined || flags.archive)
      return (await import('./commands/study.ts')).reproduce(app, flags);
    return withGlobs((await import('./commands/submit.ts')).submit)(app, more, flags);
  });

withResults(appCommand('run', 'make a bag, wait for it, and print its results')).action(
  withGlobs(async (app, flags) => (await import('./commands/run.ts')).run(app, flags)),
);

appCommand('try', 'run the first input in the sandbox here; needs no server')
  .option('--index <n>', 'run this input instead, counting from 0', wholeNumber(0, 2 ** 31 - 1), 0)
  .option('--reduced', 'run the reduce instead, on the first three rows')
  .option('--once', 'do not check that a second run and a resumed run agree')
  .option('--no-local', "do not compare with a run on this machine's own Python or R")
  .addOption(packagesOption())
  .addOption(resultFilesOption())
  .action(
    withGlobs(async (app, flags: TryFlags) =>
      (await import('./commands/try.ts')).tryApp(app, flags),
    ),
  );

clientCommand('status', 'show how far a bag is, or list the bags')
  .argument('[bag]', "the bag's id", bagId)
  .option('--json', 'print JSON')
  .addOption(projectOption("list only this project's bags"))
  .option('--changed', 'print the index of each row whose result changed after a recall')
  .action(async (id, flags) => (await import('./commands/status.ts')).status(id, flags));

withResults(bagCommand('results', "print a bag's results in input order"))
  .option('--wait', 'wait until the bag ends')
  .action(async (id, flags) => (await import('./commands/results.ts')).results(id, flags));

const actions: Record<Exclude<BagAction, 'retry'>, string> = {
  pause: "stop handing out a bag's tasks",
  resume: 'carry on with a paused bag',
  cancel: 'end a bag, keeping the results so far',
};
for (const [action, description] of Object.entries(actions)) {
  bagCommand(action, description).action(async (id, flags) =>
    (await import('./commands/act.ts')).act(action as BagAction, id, flags),
  );
}

addStudyCommands(bagCommand, clientCommand);
addChangeCommands(bagCommand);
addDeleteCommands(bagCommand, clientCommand);

bagCommand('tickets', "change a bag's share of its project's hosts")
  .argument('<tickets>', 'relative to the other bags, which have 1 unless told', tickets)
  .action(async (id, count, flags) =>
    (await import('./commands/projects.ts')).setTickets(id, count, flags),
  );

const projects = program
  .command('projects')
  .description('list, add, change, leave or delete projects');
clientCommand('list', 'list the projects', projects, true)
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/projects.ts')).listProjects(flags));
for (const how of ['add', 'set'] as const) {
  const command = clientCommand(how, how === 'add' ? 'add a project' : 'change a project', projects)
    .argument('<slug>', 'its name in addresses and commands, such as protein-folding')
    .option('--name <name>', 'its name for people')
    .option('--description <text>', 'what the science is, for volunteers')
    .option('--findings <text>', "what the volunteers' work has found")
    .option('--run-by <text>', 'who runs it')
    .option('--tickets <n>', "its share of the server's hosts", tickets)
    .option('--embed-site <origin>', 'a site that may frame its embed; repeat for each', repeated)
    .option('--no-embed-site', 'let no site frame its embed')
    .action(async (slug, flags) =>
      (await import('./commands/projects.ts')).saveProject(how, slug, flags),
    );
  if (how === 'set')
    command.option('--slug <slug>', 'a new slug; links with the old one stop working');
}
clientCommand('leave', 'leave a project; the bags that you made stay', projects)
  .argument('<slug>', "the project's slug")
  .action(async (slug, flags) =>
    (await import('./commands/projects.ts')).leaveProject(slug, flags),
  );
clientCommand('delete', 'say what deleting a project would clear', projects)
  .argument('<slug>', "the project's slug")
  .option('--yes', 'and delete it, with its bags and results, for good')
  .action(async (slug, flags) =>
    (await import('./commands/projects.ts')).deleteProject(slug, flags),
  );

bagCommand('budget', "change a bag's budget")
  .argument('<amount>', 'the new total, or none for no limit', budgetOrNone)
  .action(async (id, amount, flags) =>
    (await import('./commands/pools.ts')).setBudget(id, amount, flags),
  );

const pools = clientCommand('pools', 'list the pools of hosts and their prices, or change them')
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/pools.ts')).listPools(flags));
pools
  .command('set')
  .description('make a pool, or change its price')
  .argument('<name>', 'such as lab or rented', poolName)
  .requiredOption('--price <amount>', 'for one core for one hour', price)
  .action(async (name, flags) =>
    (await import('./commands/pools.ts')).setPool(name, { ...pools.opts(), ...flags }),
  );
pools
  .command('remove')
  .description('remove a pool that has no host connected')
  .argument('<name>', "the pool's name", poolName)
  .action(async (name) => (await import('./commands/pools.ts')).removePool(name, pools.opts()));
pools
  .command('move')
  .description('put a host in a pool')
  .argument('<host>', "the host's number on the dashboard", wholeNumber(1, 2 ** 31 - 1))
  .argument('<name>', "the pool's name", poolName)
  .action(async (id, name) =>
    (await import('./commands/pools.ts')).moveHost(id, name, pools.opts()),
  );

program
  .command('plan')
  .description('plan a matrix of expected times, or a workflow, on hosts; needs no server')
  .option('--etc <file>', "each task's expected time on each host")
  .option('--workflow <file>', 'a workflow in WfFormat')
  .option('--speeds <list>', "each host's speed for the workflow, such as 1,1,2,4", speeds)
  .option('--bandwidth <bytes>', 'bytes a second between hosts (default: no limit)', bandwidth)
  .option('--policy <policy>', 'the planner (default: refine, or heft for a workflow)')
  .option('--seconds <seconds>', 'how long refine searches', seconds, 5)
  .option('--seed <n>', "seeds refine's search", wholeNumber(0, 2 ** 31 - 1), 0)
  .option('--json', 'print JSON, with the assignment')
  .action(async (flags) => (await import('./commands/plan.ts')).plan(flags));

program
  .command('predict')
  .description('test the runtime predictor on a log of past jobs; needs no server')
  .requiredOption('--swf <file>', 'a log in the Standard Workload Format, plain or gzipped')
  .addOption(
    new Option('--rule <choice>', 'prefer the most specific rule, or the best supported')
      .choices(['specific', 'supported'])
      .default('specific'),
  )
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/predict.ts')).predict(flags));

program
  .command('policies')
  .description('list the scheduling policies, and when to use each; needs no server')
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/policies.ts')).listPolicies(flags));

program
  .command('host')
  .description('volunteer this machine, in a browser with no window')
  .argument('<url>', 'the volunteer link', serverUrl)
  .option('--cores <n>', 'how many tasks run at once (default: half)', wholeNumber(1, MAX_CORES))
  .option(
    '--memory <mib>',
    'the MiB lent, for all cores together (default: half)',
    wholeNumber(256, 1_048_576),
  )
  .option('--webgpu', 'lend the graphics processor too')
  .option('--help-peers', "run the tasks of the server's peers when it has none")
  .option(
    '--pool <name>',
    "work in this pool, at its price; needs the administrator's token",
    poolName,
  )
  .option('--token <token>', "sign in first (default: TABGRID_TOKEN, or your local server's)")
  .action(async (url, flags) => (await import('./commands/host.ts')).host(url, flags));

addHostCommands(program, clientCommand);
addAccountCommands(program, clientCommand);
addPeerCommands(program, clientCommand);

clientCommand('backup', "save a server's database and files in one archive")
  .argument('<file>', 'the archive to write')
  .option('--data <dir>', 'read this data folder, with no server running')
  .option('--database-url <url>', 'read this Postgres, with no server running')
  .addOption(storageOption())
  .action(async (file, flags) => (await import('./commands/backup.ts')).backup(file, flags));

program
  .command('restore')
  .description('fill an empty data folder and database from a backup')
  .argument('<file>', 'the archive')
  .option('--data <dir>', 'the folder of uploads and the embedded database', '.tabgrid')
  .addOption(new Option('--database-url <url>', 'use this Postgres instead').env('DATABASE_URL'))
  .addOption(storageOption())
  .action(async (file, flags) => (await import('./commands/restore.ts')).restore(file, flags));

program
  .command('simulate')
  .description('run a scenario through the real scheduler, on simulated hosts; needs no server')
  .argument('<scenario>', 'a JSON file of tasks and hosts')
  .option('--policy <policy>', 'one of `tabgrid policies`, or boinc-like (default: as for a bag)')
  .option('--verify <mode>', "adaptive, quorum:N, none, or boinc for BOINC's rule", 'none')
  .option('--deadline <duration>', "such as 90s or 2h; replaces the scenario's")
  .addOption(classOption())
  .option('--budget <amount>', "the most to spend, in place of the scenario's budget", budget)
  .option('--workflow <file>', "run a WfFormat file's tasks in place of the scenario's")
  .option('--no-handover', 'restart a lost task from nothing')
  .option('--seeds <n>', 'how many runs to take the mean of', wholeNumber(1, 10_000), 1)
  .option('--first-seed <n>', 'the seed of the first run', wholeNumber(0, 2 ** 30), 1)
  .option('--json', 'print JSON')
  .action(async (path, flags) =>
    (await import('./commands/simulate.ts')).simulateFile(path, flags),
  );
