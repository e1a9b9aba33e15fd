import { expect, test } from 'vitest';
import { hashOfCheckpoint } from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import { taskOf } from '../../common/testing/task.ts';
import { appOf } from '../testing/harness.ts';

const outputOf = (code, input = {}) => appOf(`run <- function(input, task) ${code}`)(input);
const savedBy = (task) =>
  Object.fromEntries(
    task.saveFile.mock.calls.map(([name, bytes]) => [name, String(Buffer.from(bytes))]),
  );

test('an input comes back as it was', async () => {
  const input = {
    x: 0.1 + 0.2,
    tiny: 5e-324,
    text: 'é\n"',
    no: null,
    yes: true,
    xs: [1, null, Number.NaN, -Infinity],
    mixed: [1, 'a'],
    deep: { a: [] },
  };
  expect(await outputOf('input', input)).toEqual(input);
  expect(
    await outputOf('lapply(input, class)', { n: 1, long: 2n ** 60n, xs: [1, 2], none: null }),
  ).toEqual({
    n: 'numeric',
    long: 'character',
    xs: 'numeric',
    none: 'logical',
  });
});

test.each([
  [
    'data.frame(n = 1:2, f = factor(c("b", "a")), d = as.Date("2024-03-01") + 0:1)',
    [
      { n: 1, f: 'b', d: '2024-03-01' },
      { n: 2, f: 'a', d: '2024-03-02' },
    ],
  ],
  ['mtcars[1, 1:2]', [{ _row: 'Mazda RX4', mpg: 21, cyl: 6 }]],
  [
    'list(m = matrix(1:4, 2), one = I(5), none = NULL, named = c(a = 1))',
    {
      m: [
        [1, 3],
        [2, 4],
      ],
      one: [5],
      none: null,
      named: { a: 1 },
    },
  ],
  ['table(c("a", "b", "a"), c("x", "x", "x"))', { a: { x: 2 }, b: { x: 1 } }],
  [
    'array(1:8, c(2, 2, 2))[, , ]',
    [
      [
        [1, 5],
        [3, 7],
      ],
      [
        [2, 6],
        [4, 8],
      ],
    ],
  ],
  ['as.POSIXct("2024-06-01 12:00:00.25", tz = "Europe/Paris")', '2024-06-01T10:00:00.25Z'],
  ['levels(factor(c("b", "A", "a", "B")))', ['a', 'A', 'b', 'B']],
  ['{ Sys.setlocale("LC_COLLATE", "C"); sort(c("b", "A", "a", "B")) }', ['A', 'B', 'a', 'b']],
  ['{ set.seed(1); signif(rnorm(1), 7) }', -0.6264538],
  ['list(task$parents$a, task$parent_rows[[1]]$input$n)', [1, 2]],
])('%s', async (code, expected) => {
  expect(await outputOf(code)).toEqual(expected);
});

test("an error is R's own, with the app's lines, and what cannot be returned is named", async () => {
  const app = appOf(
    'source("laws.R")\nrun <- function(input, task) {\n  task$checkpoint(1)\n  grow("a")\n}',
    {
      modules: { 'laws.R': 'grow <- function(x) {\n  log(x)\n}' },
    },
  );
  const { message, traceback } = await app().catch((error) => error);
  expect(message).toBe('Error in log(x): non-numeric argument to mathematical function');
  expect(traceback).toContain('\n  app.R:4: grow("a")\n  laws.R:2: log(x)');
  await expect(outputOf('list(fit = list(f = sum))')).rejects.toThrow(
    'output$fit$f is of type builtin',
  );
  await expect(outputOf('c(a = 1, a = 2)')).rejects.toThrow('come twice');
  await expect(appOf('run <- function(input, task) {')()).rejects.toThrow(
    'app.R:2:0: unexpected end',
  );
});

test('each task starts fresh, with a stream of its own and what setup made', async () => {
  const data = { 'rates.csv': 'rate\n2\n' };
  const app = appOf(
    `set.seed(1); fixed <- runif(1); calls <- 0
setup <- function() read.csv("rates.csv")
run <- function(input, task) {
  calls <<- calls + 1
  seen <- file.exists("mine.txt")
  writeLines("left", "mine.txt")
  task$save_file("saved.txt", "saved")
  list(fixed = round(fixed, 7), calls = calls, seen = seen, rate = task$shared$rate, draw = runif(1), first = task$random())
}`,
    { data },
  );
  const tasks = [0, 1, 0].map((index) => taskOf({ index, data }));
  const outputs = [];
  for (const task of tasks) outputs.push(await app({}, task));
  expect(outputs[1]).toMatchObject({
    fixed: 0.2655087,
    calls: 1,
    seen: false,
    rate: 2,
    first: tasks[1].begin().firstDraw,
  });
  expect(outputs[2]).toEqual(outputs[0]);
  expect(outputs[1].draw).not.toBe(outputs[0].draw);
  expect(savedBy(tasks[1])).toEqual({ 'mine.txt': 'left\n', 'saved.txt': 'saved' });
});

test("a seed that the top level takes from the clock is each row's own", async () => {
  const app = appOf('seed <- as.integer(Sys.time())\nrun <- function(input, task) seed');
  expect([await app({}, taskOf()), await app({}, taskOf({ index: 1 }))]).toEqual([2e9, 2e9 + 1]);
});

const RESUMABLE = {
  'draws before and after it reads its state': `run <- function(input, task) {
  set.seed(7)
  state <- if (is.null(task$restored)) list(i = 0, xs = rnorm(1)) else task$restored
  weights <- runif(3) * task$random()
  trace <- file("trace.txt", "w")
  while (state$i < 4) {
    state$i <- state$i + 1
    state$xs[length(state$xs) + 1] <- sum(weights * rnorm(3)) + task$random()
    writeLines(format(state$i), trace)
    task$checkpoint(state, state$i / 4)
  }
  close(trace)
  state$xs
}`,
  'a helper with the loop, and a data frame, an environment and a fit in the state': `step <- function() { for (k in 1:2) x <- runif(1); x }
walk <- function(task) {
  order <- sample(4)
  state <- task$restored
  if (is.null(state)) state <- list(done = 0, seen = new.env(), rows = NULL, gaps = c(NA, 0 / 0))
  for (i in utils::tail(sample(order), 4 - state$done)) {
    assign(letters[i], step(), state$seen)
    state$rows <- rbind(state$rows, data.frame(i = i, x = step()))
    state$form <- x ~ i
    state$done <- state$done + 1
    task$checkpoint(state)
  }
  list(state$rows, mget(letters[1:4], state$seen), state$gaps, coef(lm(state$form, state$rows)))
}
run <- function(input, task) {
  offset <- runif(1)
  list(offset, walk(task), runif(1))
}`,
};

test.each(Object.entries(RESUMABLE))(
  'a resumed task reaches the same states and output: %s',
  async (_, source) => {
    const app = appOf(source);
    const straight = taskOf();
    const expected = await app({}, straight);
    const hashesOf = (saves) => saves.map(({ bytes }) => hashOfCheckpoint(bytes));
    expect(straight.saves).toHaveLength(4);
    for (const [at, { bytes }] of straight.saves.entries()) {
      const resumed = taskOf({ from: bytes });
      expect(await app({}, resumed)).toEqual(expected);
      expect(hashesOf(resumed.saves)).toEqual(hashesOf(straight.saves.slice(at + 1)));
      expect(savedBy(resumed)).toEqual(savedBy(straight));
    }
  },
);

test('a script has its arguments, stdin and status, and prints as under Rscript', async () => {
  const source = `args <- commandArgs(trailingOnly = TRUE)\r
args[1]\r
if (sys.nframe() == 0) cat(Sys.getenv("N"), readLines("stdin"), "\\n")\r
write.csv(data.frame(n = 1), "out/table.csv", row.names = FALSE)\r
if (args[2] == "0") stop("no such gene")\r
quit(status = as.integer(args[2]))`;
  const run = appOf(source, { script: { args: '"a b" {n}', env: 'N=x={n}', okExit: '0,10' } });
  const task = taskOf();
  expect(await run({ n: 10 }, task)).toEqual({ status: 10, stdout: '[1] "a b"\nx=10 {"n":10} \n' });
  expect(savedBy(task)).toEqual({ 'table.csv': '"n"\n1\n' });
  await expect(run({ n: 3 })).rejects.toThrow('exited with status 3');
  await expect(run({ n: 0 })).rejects.toThrow(/^Error: no such gene$/);
});

test('mclapply runs in turn, and deep recursion says what it is', async () => {
  const forking = appOf('cat(unlist(parallel::mclapply(1:3, function(i) i^2, mc.cores = 4)))', {
    script: {},
    namespaces: ['parallel'],
  });
  expect(await forking()).toBe('1 4 9');
  await expect(outputOf('{ f <- function(n) f(n + 1); f(0) }')).rejects.toThrow(
    'nested too deeply',
  );
});

test("what mclapply's workers set stays theirs, as in R", async () => {
  const source = `total <- 0
add <- function(i) { total <<- total + i; made <<- TRUE; i }
study <- function(rate, unused) {
  found <- parallel::mclapply(1:2, function(i) { rate <<- 10 * i; if (FALSE) unused; add(rate) }, mc.cores = 2)
  c(unlist(found), rate)
}
cat(study(1), total, exists("made"), parallel::mcmapply(add, 3:4, mc.cores = 2), total)`;
  const forking = appOf(source, { script: {}, namespaces: ['parallel'] });
  expect(await forking()).toBe('10 20 1 0 FALSE 3 4 0');
});
