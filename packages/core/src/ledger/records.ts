// The records that the state machine reads and changes. Times are milliseconds since the epoch.
import type { Timetable } from '../bags/timetable.ts';
import type { Forecast } from '../prediction/forecast.ts';
import type { Abilities, Equipment } from '../protocol/common.ts';
import type { CacheNews } from '../protocol/host.ts';
import type {
  AttemptState,
  BagState,
  StoredFile,
  TaskState,
  Verdict,
} from '../protocol/scientist.ts';
import type { Chain, Course } from './chain-records.ts';

/** A simulated file has no name. */
type ReadFile = StoredFile & { readonly name?: string };

/** A claim on the hosts. Projects have one on the server's, and bags on their project's. */
export interface Share {
  tickets: number;
  /** Its time on cores for each ticket, less that of the share which has had the least. */
  leadMs: number;
}

export interface Project extends Share {
  readonly id: number;
}

export interface Bag extends Share {
  readonly id: number;
  readonly projectId: number;
  readonly policy: string;
  /** As `parseVerify` returns it. */
  readonly verify: string;
  /** Under `adaptive`, the greatest chance of being wrong at which a result is accepted. */
  readonly errorTarget: number;
  /** An attempt that runs this long with neither a checkpoint nor a result is stopped. */
  readonly timeoutMs: number;
  /** When the scientist wants every task done. */
  readonly deadlineAt: number | null;
  readonly requires: Equipment;
  /** No guest may run it. */
  readonly atHome: boolean;
  /** What all its tasks read, and whether they also have files of their own. */
  readonly files: readonly ReadFile[];
  readonly hasTaskFiles: boolean;
  /** Some of its tasks come after others. */
  readonly isWorkflow: boolean;
  total: number;
  totalCost: number;
  state: BagState;
  /** Tasks that have been leased at least once. */
  tried: number;
  blocked: number;
  running: number;
  done: number;
  failed: number;
  /** Tasks run again because an owner was caught, and those whose result then changed. */
  recalled: number;
  changed: number;
  /** Two lineages or two trusted runs have agreed on some task, which shows that the app can repeat a result. */
  repeatable: boolean;
  /** The referee has run one of its tasks for minutes, and puts such a task aside for other bags. */
  hasLongTasks: boolean;
  /** Its submitter has withdrawn a task before any host had it. */
  hasWithdrawn: boolean;
  /** When its app was last replaced. Attempts that were leased by then ran an earlier app. */
  mendedAt: number | null;
  /** In a search: the task whose accepted result is what was looked for. */
  hit: number | null;
  /** `used` once a task has had a chain. `differ` once trusted runs have reached a step in different states. */
  segments: 'used' | 'differ' | null;
  /** Whether runs that resumed at different steps have agreed, or trusted ones have differed. */
  resuming: 'sound' | 'unsound' | null;
  /** Why owners' results were recalled: a ban, a lost vote, or some of each. Null if unknown. */
  recallCause: 'ban' | 'vote' | 'either' | null;
  /** Conflicts raise this. While it is above 0, a trusted host's results are repeated too. */
  repeatsOwed: number;
  /**
   * Set once trusted runs of a task have differed. From then on only trusted hosts run its tasks.
   * It is `halting` while a job fails the tasks that cannot stand.
   */
  unrepeatable: 'halting' | 'halted' | null;
  /** The jobs that have still to go through its tasks. The bag is not done while it has any. */
  openJobs: number;
  /** Null is no limit. What is spent and what is reserved never add up to more. */
  budgetNanos: number | null;
  spentNanos: number;
  reservedNanos: number;
  /** Time on cores, copies and checks included. */
  computeMs: number;
  /** The referee's part of that. */
  refereeMs: number;
  finishedCost: number;
  finishedAt: number | null;
  /** A deleted bag keeps its state, for when it is brought back, but no host works on it. */
  deletedAt?: number | null;
  /** The time for one unit of cost on a host of speed 1, once anything is known of it. */
  unitMs: number | null;
  /** The results behind `unitMs`, and their cost, with older ones faded. */
  timedResults: number;
  timedCost: number;
  /** How far its recent results were from `unitMs`, on average. */
  unitErrorMs: number | null;
  /** What its inputs' columns say about their times. Null when none tells the tasks apart. */
  readonly forecast: Forecast | null;
  /** The finished cost in each of the forecast's categories. It is kept exact, unlike the forecast. */
  readonly finishedCosts: number[];
}

/** What a bag's policy keeps from one turn to the next. Each part is replaced, never changed. */
export interface PolicyMemory {
  outlook: Outlook | null;
  /** The last plan made, for policies that plan in rounds. */
  round: Round | null;
  /** Its primaries and backups, under a policy that books them. */
  timetable: Timetable | null;
}

/** What a bag's last turn saw, near the bag's end. It serves decisions that read no tasks. */
export interface Outlook {
  /** The most cost left of any task still on offer, with its costliest path in a workflow. */
  readonly longestOffer: number;
  readonly medianSpeed: number;
}

export interface Round {
  readonly madeAt: number;
  readonly size: number;
  readonly doneBefore: number;
}

export interface Task {
  readonly bagId: number;
  readonly index: number;
  readonly cost: number;
  /** Its categories in its bag's forecast. */
  readonly traits: number;
  /** What it reads beside its bag's files. */
  readonly files: readonly ReadFile[] | null;
  /** Null outside a workflow. */
  readonly node: GraphNode | null;
  /** Its parents that have no accepted result, and those of them that have failed. */
  unmetParents: number;
  failedParents: number;
  /** Oldest first. */
  readonly attempts: Attempt[];
  /** A blocked task has an unfinished parent, a waiting one is on offer, a running one is leased. */
  state: TaskState;
  stateSince: number;
  /** The attempt whose result was accepted, or whose error failed the task. */
  decidedBy: string | null;
  /** It needs a second vote, however credible the first. */
  audited: boolean;
  /** It was drawn for the referee to rerun, when its votes were enough. */
  sampled: boolean;
  /** Its saved states, while it is checked by segments. */
  chain: Chain | null;
  /** It is done, wholly or in part, on one owner's word. */
  unchecked: boolean;
  revision: 'recalled' | 'changed' | null;
  /** While it is recalled: the attempt whose result had been accepted. */
  doubted: string | null;
  reservedFor: number | null;
  reservedUntil: number | null;
}

/** A task's place in its workflow. Edges are kept at the parent, which tells its children its fate. */
export interface GraphNode {
  /** By index. */
  readonly children: readonly number[];
  /** The greatest cost along any path from this task to an end, its own included. */
  readonly pathCost: number;
}

/** What the server knows of a checkpoint. Only hosts can read its bytes. */
export interface Checkpoint {
  readonly id: string;
  readonly step: number;
  readonly progress: number | null;
  /** The owners whose work is in it. */
  readonly lineage: readonly number[];
  /** Only trusted hosts have worked on it. */
  readonly trusted: boolean;
  /** Absent if its bytes are not in the canonical form. Then it cannot end a segment. */
  readonly hash?: string;
  /** Its attempt's time on a core when it was saved. */
  readonly computeMs?: number;
  /** That, with the time of the attempts before it. */
  readonly totalMs?: number;
}

/** What an attempt on a paid host costs its bag, at the price of the time when it was leased. */
export interface Bill {
  readonly price: number;
  readonly spentNanos: number;
  readonly reservedNanos: number;
}

/** The stretch of a task's work that an attempt is leased. */
export interface Segment {
  /** The hash of the chain's state that it starts from, if it does. */
  readonly fromState: string | null;
  /** The step at which it stops. Null is the task's end. */
  readonly toStep: number | null;
}

export interface Attempt extends Segment {
  readonly id: string;
  readonly bagId: number;
  readonly taskIndex: number;
  readonly hostId: number;
  /** This and the lineages change only when owners are joined. */
  ownerId: number;
  readonly network: string;
  /** Attempts on one ballot are speed copies, racing to cast one vote. */
  readonly ballot: number;
  /** The checkpoint that it was leased with. */
  start: Checkpoint | null;
  /** The step at which its app was last resumed, on this host or from `start`. 0 is a straight run. */
  resumedAt: number;
  /** Null unless its task was checked by segments. */
  course: Course | null;
  /** There was no reason to doubt its host when it was leased, so its error may fail the task. */
  readonly witness: boolean;
  readonly leasedAt: number;
  /** What the scheduler expected the attempt to take on its host. */
  readonly expectedMs: number;
  /** When the scheduler now expects it to end. */
  dueAt: number;
  state: AttemptState;
  /** When the host first said that it runs, and last said that it got further. See `quietMs`. */
  startedAt: number | null;
  advancedAt: number | null;
  endedAt: number | null;
  computeMs: number;
  /** Null on a free host. */
  bill: Bill | null;
  step: number;
  progress: number | null;
  /** Its newest checkpoint, for as long as another attempt might start from it. */
  checkpoint: Checkpoint | null;
  /** Once finished. Results of a task that agree have the same answer. */
  answer: number | null;
  trusted: boolean;
  /** The app's comparator ran out of time on it, so its answer may differ although it is right. */
  incomparable: boolean;
  /** Its result is what its bag searches for. */
  isHit: boolean;
  verdict: Verdict | null;
  /** The passes that its owner lost by it, which a pardon gives back. */
  forfeit: number;
  /** Shared equally by its lineage. */
  credit: number;
  /** `live` while accepted work rests on it. `withdrawn` once its owner has been caught or banned since. */
  backing: 'live' | 'withdrawn' | null;
  /** Set by a retry or a ban: the attempt stays in the task's story, and counts for nothing. */
  annulled: boolean;
}

export interface Host {
  readonly id: number;
  readonly ownerId: number;
  /** A peer lends it. All of a peer's guests have one owner. */
  readonly guest: boolean;
  /** The server runs it. No policy sees it, and it is given only what `dutyOn` names. */
  referee: boolean;
  cores: number;
  abilities: Abilities;
  /** Only the administrator sets these. The price is its pool's, for one core for one hour. */
  pool: string;
  price: number;
  network: string;
  /** It is signed in as the administrator, or vouched for. */
  trusted: boolean;
  /** The projects whose bags the scientist that it is signed in as may run. */
  trustedIn: readonly number[];
  /** Trust that was granted to it, and so needs no signing in: everywhere, or in these projects. */
  vouched: boolean;
  vouchedIn: readonly number[];
  /** One lease covers all that a host holds. Null while the host is away. */
  leaseUntil: number | null;
  /** The page was closed or is reloading. */
  leaving: boolean;
  seenAt: number;
  /** Attempts held, and when each core is expected to be through with its share of them. */
  held: number;
  freeAt: number[];
  /** The most attempts that it may hold now. */
  maxHeld: number;
  /** What it last said of the files that it holds. */
  cache: CacheNews | null;
  errorsInRow: number;
  backoffUntil: number;
  /** The times since its last result that it has given back work which it had barely touched. */
  giveBacks: number;
  benchmark: number;
  /** Actual time over the time that the benchmark implies. */
  slowness: number;
  results: number;
  failures: number;
  /** PSM's `d` and `f`. The unit is a bag's mean task, so that they carry from bag to bag. */
  delayTasks: number;
  failedTasks: number;
}

/** Correctness and credit are the owner's. They are kept apart from a host's PSM penalties. */
export interface Owner {
  readonly id: number;
  /** Checks passed since it was last caught. */
  passes: number;
  /** Wrong results that were its work alone. */
  strikes: number;
  /** Checks that it must pass before it is believed alone again, after sharing a wrong result. */
  checksOwed: number;
  /** Since it was last caught, a chain of agreements has led from it to the referee or a trusted host. */
  tied: boolean;
  /** Tasks that are done on its word alone. */
  unchecked: number;
  credit: number;
  /** The part of its credit that was earned in bags since deleted. */
  pastCredit: number;
  /** Its credit as time at speed 1, which means the same on every server. */
  acceptedMs: number;
  /** Its credit with each part faded by its age, as of `recentAt`. */
  recentCredit: number;
  recentAt: number;
  /** Its hosts get no work, and its votes do not count. */
  banned: boolean;
  /** The owners that were joined to it. Tasks that were settled before then still name them. */
  formerIds: readonly number[];
}

/** An attempt together with its task. */
export interface Claim {
  readonly task: Task;
  readonly attempt: Attempt;
}
