// Two things that GCC on x86 takes, and clang for WebAssembly has no flag for. The compiler is shown
// a mended copy of the file, with the same lines. The project's own file is never changed.

const REGISTERS = ['a', 'b', 'c', 'd'];
/** Text in which brackets nest up to three deep. */
const NESTED = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*`;
const ASM = new RegExp(
  String.raw`\b(?:__)?asm(?:__)?[\s\\]*(?:(?:__)?volatile(?:__)?[\s\\]*)?\((${NESTED})\)`,
  'g',
);
const OPERAND = new RegExp(String.raw`"([=+&]*)(\w+)"[\s\\]*\((${NESTED})\)`, 'g');

/** Assembly that only asks the processor about itself becomes a call of x86.c. */
function withoutProbes(source: string): string {
  return source.replace(ASM, (whole, inside: string) => {
    const instruction = /(?:\b|\\[nt])(cpuid|rdtsc|xgetbv)/.exec(inside)?.[1];
    if (!instruction) return whole;
    const outputs: number[] = [];
    const [before, after]: [string[], string[]] = [[], []];
    for (const [, mode = '', place = '', operand = ''] of inside.matchAll(OPERAND)) {
      // Code for 32 bits takes EBX through any other register.
      const register =
        outputs[Number(place)] ?? (REGISTERS.includes(place) ? REGISTERS.indexOf(place) : 1);
      const text = operand.replace(/\\?\n/g, ' ');
      if (mode) outputs.push(register);
      if (mode) after.push(`(${text}) = registers_[${register}];`);
      if (!mode.includes('=')) before.push(`registers_[${register}] = (${text});`);
    }
    const name = `tabgrid_${instruction}`;
    const call = `void ${name}(unsigned *) __asm__("${name}"); ${name}(registers_);`;
    const lineEnds = whole.match(/\\?\n/g)?.join('') ?? '';
    return `do { unsigned registers_[4] = {0}; ${before.join(' ')} ${call} ${after.join(' ')} } ${lineEnds} while (0)`;
  });
}

/** A default argument moves from a `friend` declaration to the function's next declaration. */
function withFriendsDefaultsMoved(source: string): string {
  const found = /(\bfriend\b[^;{}()]*\b(\w+)\s*\()([^()]*=[^()]*)(\)\s*;)/.exec(source);
  if (!found) return source;
  const [whole, head, name, list = '', tail] = found;
  const parameters = list.split(',').map((each) => each.split('='));
  const next = new RegExp(String.raw`(\w[\s&*]+${name}\s*\()([^()]*)(?=\))`);
  const rest = source
    .slice(found.index + whole.length)
    .replace(next, (_, start: string, again: string) => {
      return (
        start +
        again
          .split(',')
          .map((each, at) => [each, ...(parameters[at]?.slice(1) ?? [])].join('='))
          .join()
      );
    });
  return (
    source.slice(0, found.index) +
    head +
    parameters.map(([each]) => each).join() +
    tail +
    withFriendsDefaultsMoved(rest)
  );
}

const MENDS: [RegExp, (source: string) => string][] = [
  [/^invalid (?:in|out)put constraint|^unknown register name/, withoutProbes],
  [/^friend declaration specifying a default argument/, withFriendsDefaultsMoved],
];

/** For each file in which the compiler found one of those, what mends it. */
export function mendsFor(diagnostics: string): Map<string, (source: string) => string> {
  const mends = new Map<string, (source: string) => string>();
  let current: ((source: string) => string) | undefined;
  for (const [, file = '', kind, text = ''] of diagnostics.matchAll(
    /^(.+?):\d+:\d+: (error|note): (.*)$/gm,
  )) {
    if (kind === 'error') current = MENDS.find(([pattern]) => pattern.test(text))?.[1];
    if (current && (kind === 'error' || text.startsWith('expanded from macro')))
      mends.set(file, current);
  }
  return mends;
}
