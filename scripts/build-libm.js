// Links the functions of `Math` from wasi-libc, whose libm is musl's, into the module that workers
// use. It needs Debian's clang, lld, wasi-libc and libclang-rt-dev-wasm32. The committed module came
// from wasi-libc 0.0~git20220510.9886d3d. Another version could round differently, and then hosts of
// two releases would disagree.
import { execFileSync } from 'node:child_process';

const FUNCTIONS =
  `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p
  log2 pow sin sinh tan tanh`.split(/\s+/);
const [output = 'apps/web/src/sandbox/worker/neutral/libm.wasm'] = process.argv.slice(2);

execFileSync(
  'clang',
  [
    ...['--target=wasm32-wasi', '-nostartfiles', '-Wl,--no-entry,--strip-all', '-xc', '-'],
    ...FUNCTIONS.map((name) => `-Wl,--export=${name}`),
    ...['-o', output],
  ],
  { input: '', stdio: ['pipe', 'inherit', 'inherit'] },
);
