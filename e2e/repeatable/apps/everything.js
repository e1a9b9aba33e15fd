// Touches all that could depend on the host or on an earlier task. Its outputs are compared whole.
const FUNCTIONS =
  `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p
  log2 pow sin sinh tan tanh`.split(/\s+/);
const drawnAtTop = Math.random();
let served = 0;

export async function setup(bag) {
  const table = Float64Array.from(new TextDecoder().decode(await bag.file('data.txt')).split(' '));
  return { table, names: new Map([['a', [1]]]), drawn: [Math.random(), bag.random(), Date.now()] };
}

function refuses(change) {
  try {
    change();
    return false;
  } catch {
    return true;
  }
}

function digest(values) {
  const words = new Int32Array(Float64Array.from(values, (x) => (Number.isNaN(x) ? -1 : x)).buffer);
  return words.reduce((hash, word) => (Math.imul(hash, 31) + word) | 0, 0);
}

function arithmetic() {
  const xs = Array.from({ length: 2000 }, (_, i) => 1 + i / 97 - (i % 2) * (1 + i / 97.03));
  const raisedInPlace = xs.slice();
  for (const at of xs.keys()) raisedInPlace[at] **= 1.3;
  const raised = new Function('x', 'return x ** 2.7');
  return {
    ...Object.fromEntries(FUNCTIONS.map((f) => [f, digest(xs.map((x) => Math[f](x, 2.7)))])),
    operator: digest(xs.map((x) => x ** 2.7)),
    assigned: digest(raisedInPlace),
    evaluated: digest(xs.map(raised)),
    long: Number.parseInt('zk3j2h1g9f8d7s6a5', 36),
    big: String(3n ** 50n),
    radix: xs.slice(0, 50).map((x) => x.toString(36)),
  };
}

function calendar() {
  const texts = ['2024-03-01T10:00', '2024-3-1', '3/1/24 7:05 PM', 'March 1, 2024', '1.3.2024 x'];
  const day = new Date(2024, 2, 1, 0, 30);
  day.setHours(day.getHours() - 1);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    parsed: texts.map((text) => String(new Date(text))),
    fields: [day.getMonth(), day.getDate(), day.getDay(), day.getTimezoneOffset(), +day],
    written: [day.toLocaleString(), day.toLocaleTimeString('xx'), day.toTimeString()],
    elsewhere: day.toLocaleString('en-GB', { timeZone: 'Asia/Tokyo' }),
    parts: new Intl.DateTimeFormat(undefined, { timeStyle: 'long' }).formatToParts(day),
    // WebKit has no Temporal yet.
    zone: [zone, globalThis.Temporal?.Now.timeZoneId() ?? zone],
  };
}

function language() {
  return {
    numbers: [(1234.5).toLocaleString(), [0.5, 1e6].toLocaleString(), (10n ** 9n).toLocaleString()],
    formats: [new Intl.NumberFormat().format(0.5), new Intl.ListFormat().format(['a', 'b'])],
    order: ['z', 'aa', 'ä', 'B'].sort((a, b) => a.localeCompare(b)),
    upper: 'i'.toLocaleUpperCase(),
    navigator: { ...navigator },
  };
}

function leftovers({ shared }) {
  const found = [++served, typeof globalThis.left, [].left ?? null, Math.max(1, 2), RegExp.$1];
  const sum = shared.table[0]++;
  globalThis.left = 1;
  Array.prototype.left = 1;
  Math.max = Math.min;
  /(left)/.test('left');
  const changes = [() => shared.drawn.push(1), () => shared.names.set('b', 2)];
  return { found, sum, drawn: shared.drawn, refused: changes.map(refuses) };
}

export default async function run({ steps }, task) {
  const left = leftovers(task);
  const state = task.restored ?? { step: 0, x: Math.random(), draws: [] };
  const clocks = [Date.now(), performance.now()];
  const weight = [task.random(), Math.random(), crypto.randomUUID()];
  const shuffled = Array.from({ length: 40 }, (_, i) => i).sort(() => Math.random() - 0.5);
  while (state.step < steps) {
    state.draws.push(task.random(), Math.random(), ...crypto.getRandomValues(new Uint32Array(1)));
    state.step++;
    await task.checkpoint(state);
  }
  const random = { drawnAtTop, weight, shuffled, state, last: Math.random() };
  return { left, clocks, random, ...arithmetic(), ...calendar(), ...language() };
}
