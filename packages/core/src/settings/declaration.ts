// The one declaration of a bag's settings. The API's schemas, the command's flags, the library's
// options, the New bag form's draft, a clone and the stored row all follow from it.
//
// A new setting needs an entry here, its column, and its control in the form. Then run
// `npm run generate`.
import { z } from 'zod';
import { fromNanos, toNanos } from '../budgets/money.ts';
import { Budget } from '../protocol/budgets.ts';
import { Equipment, Label } from '../protocol/common.ts';
import { ServiceClass } from '../protocol/deadlines.ts';
import { Slug, Tickets } from '../protocol/projects.ts';
import type { Setting } from './setting.ts';

export const DEFAULT_ERROR_TARGET = 0.01;

export const BAG_SETTINGS = {
  name: {
    value: Label,
    otherwise: "the app's",
    flag: '--name <name>',
    help: "the bag's name",
  },
  project: {
    value: Slug,
    otherwise: 'your first',
    flag: '--project <slug>',
    help: "the bag's project",
    stored: 'resolved',
    tiedTo: 'project',
  },
  tickets: {
    value: Tickets,
    default: 1,
    flag: '--tickets <n>',
    help: "the bag's share of its project's hosts",
    affects: ['estimate'],
  },
  policy: {
    value: z.string(),
    otherwise: "wqr-psm, or with a deadline the class's",
    flag: '--policy <policy>',
    help: 'how tasks are given to hosts',
    affects: ['estimate'],
  },
  budget: {
    value: Budget,
    otherwise: 'no limit',
    flag: '--budget <amount>',
    help: 'the most to spend on paid hosts',
    stored: {
      column: 'budgetNanos',
      write: (amount: number | undefined) => (amount === undefined ? null : toNanos(amount)),
      read: (nanos: number | null) => (nanos === null ? undefined : fromNanos(nanos)),
    },
    affects: ['estimate'],
  },
  deadline: {
    /** A number is seconds from now. */
    value: z.union([z.number(), z.string().max(100)]),
    flag: '--deadline <when>',
    help: "when the bag should be done: 90s, 1h30m, 17:00, '2031-03-04 09:00'",
    stored: 'resolved',
    affects: ['estimate'],
  },
  serviceClass: {
    value: ServiceClass,
    otherwise: 'economy',
    flag: '--class <class>',
    help: 'with a deadline: the cheapest backups, or the earliest',
    stored: 'resolved',
  },
  verify: {
    value: z.string(),
    default: 'quorum:2',
    flag: '--verify <mode>',
    help: 'how results are checked: quorum:N, adaptive or none',
    affects: ['estimate'],
  },
  errorTarget: {
    value: z.number().min(1e-9).max(0.02),
    default: DEFAULT_ERROR_TARGET,
    flag: '--error-target <chance>',
    help: 'the chance of a wrong result that adaptive accepts',
    affects: ['estimate'],
  },
  tolerance: {
    value: z.number().min(0).max(1),
    default: 0,
    flag: '--tolerance <relative>',
    help: 'how far two numbers may differ and still agree, for WebGPU',
  },
  ignore: {
    value: z.array(Label).max(100),
    default: [],
    flag: '--ignore <path>',
    help: 'leave a part such as output.seconds out of comparisons',
  },
  until: {
    value: Label,
    flag: '--until <field>',
    help: 'end the bag at the first verified row whose output sets this field',
    stored: 'recipe',
  },
  timeoutSeconds: {
    value: z.number().min(1).max(1_000_000),
    default: 3600,
    flag: '--timeout <seconds>',
    help: 'fail a run this long with no checkpoint or result',
    stored: {
      column: 'timeoutMs',
      write: (seconds: number) => seconds * 1000,
      read: (ms: number) => ms / 1000,
    },
    affects: ['trial'],
  },
  maxSeconds: {
    value: z.number().min(1).max(100_000_000),
    otherwise: 'no limit',
    flag: '--max-seconds <seconds>',
    help: 'fail a task that has computed this long in all, whatever its checkpoints',
    stored: {
      column: 'mostComputeMs',
      write: (seconds: number | undefined) => (seconds === undefined ? null : seconds * 1000),
      read: (ms: number | null) => (ms === null ? undefined : ms / 1000),
    },
    affects: ['trial'],
  },
  seed: {
    value: z.int32().min(0),
    otherwise: 'a fresh one',
    flag: '--seed <n>',
    help: 'seeds all that the tasks draw',
    affects: ['trial'],
  },
  clock: {
    value: z.iso.datetime({ offset: true, error: 'expected a time such as 2031-03-04T09:00:00Z' }),
    otherwise: 'near the present',
    flag: '--clock <time>',
    help: "when the first task's clock starts, as its provenance gives it",
    stored: 'resolved',
    affects: ['trial'],
  },
  fileColumns: {
    value: z.array(Label).max(16),
    default: [],
    flag: '--file-column <name>',
    help: "a column that names each task's own file",
    stored: 'recipe',
    tiedTo: 'inputs',
    affects: ['trial'],
  },
  args: {
    value: z.string().max(65_536),
    flag: '--args <template>',
    help: "a command's arguments, with {column} for a cell of the row",
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  env: {
    value: z.string().max(65_536),
    flag: '--env <template>',
    help: "a command's environment, such as 'MODE=fast SEED={seed}'",
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  stdin: {
    value: Label,
    otherwise: 'the row, as JSON',
    flag: '--stdin <template>',
    help: "the data file on a command's stdin, with {column} for a cell of the row",
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  stdout: {
    value: Label,
    flag: '--stdout <name>',
    help: "return a command's stdout as a result file of this name",
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  okExit: {
    value: z.union(
      [
        z.string().regex(/^ *\d{1,3} *(?:, *\d{1,3} *){0,255}$/),
        z.array(z.int().min(0).max(255)).min(1).max(256),
      ],
      'expected exit statuses such as 0,10,20',
    ),
    otherwise: '0',
    flag: '--ok-exit <statuses>',
    help: "a command's exit statuses that are no failure; each row then has its status",
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  checkpoints: {
    value: z.boolean(),
    default: true,
    flag: '--checkpoints',
    help: 'add checkpoints to a command, so that a task outlives its host',
    helpWhenOff: 'never save a command: a lost task starts over',
    stored: 'recipe',
    tiedTo: 'app',
    affects: ['trial'],
  },
  atHome: {
    value: z.boolean(),
    default: false,
    flag: '--at-home',
    help: 'never go to hosts that peers lend',
    affects: ['estimate'],
  },
  webgpu: {
    value: Equipment.shape.webgpu.unwrap(),
    default: false,
    flag: '--webgpu',
    help: 'go only to hosts that lend their graphics processor',
    stored: 'requires',
    affects: ['trial', 'estimate'],
  },
  memoryMib: {
    value: Equipment.shape.memoryMib.unwrap(),
    default: 0,
    flag: '--memory <mib>',
    help: 'go only to hosts with this many MiB for each task',
    stored: 'requires',
    // A WASI app's memory is bounded when it is built.
    tiedTo: 'app',
    affects: ['trial', 'estimate'],
  },
} as const satisfies Record<string, Setting>;
