// Two things in LLVM's code that its generator for WebAssembly gets wrong.
// - It crashes on common symbols, which OpenMP's locks are. As weak ones they mean the same.
// - It makes a thread's own variables global. We have each function ask threads.c where they are.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { type Toolchain, toolPath } from '../toolchain/places.ts';

const NEEDS_LOWERING = /llvm\.threadlocal\.address|\.gomp_critical_user_|__tls_guard|_ZT[WH]/;
const NAME = String.raw`@(?:"[^"]*"|[\w.$-]+)`;
const OWN_VARIABLE = new RegExp(String.raw`^(${NAME}) = [\w ]*\bthread_local\b`, 'gm');
const ADDRESS_CALL = new RegExp(
  String.raw`(?:tail )?call [^@\n]*@llvm\.threadlocal\.address\.p0\(ptr [^@\n]*(${NAME})\)(?: #\d+)?(?: \[ "funclet"[^\]]*\])?`,
  'g',
);
/** A variable, alone or at the start of a constant address. */
const USE = new RegExp(
  String.raw`getelementptr[a-z ]*\(([^@()\n]*), ptr (${NAME})([^()\n]*)\)|${NAME}`,
  'g',
);

function withOwnVariables(code: string): string {
  const own = new Set([...code.matchAll(OWN_VARIABLE)].map(([, name]) => name));
  return code.replace(
    /^(define .*\{\n(?:[\w.]+:.*\n)?)([\s\S]*?^\})/gm,
    (_, head: string, body: string) => {
      const values = new Map<string, string>();
      const atEntry = (instruction: string): string => {
        if (!values.has(instruction)) values.set(instruction, `%own.${values.size}`);
        return values.get(instruction) as string;
      };
      const addressOf = (name: string): string =>
        atEntry(`call ptr @__emutls_get_address(ptr ${name.replace(/^@"?/, '$&__emutls_v.')})`);
      const mended = body
        .replace(ADDRESS_CALL, 'getelementptr i8, ptr $1, i64 0')
        .replace(USE, (use, type, base = use, indices) => {
          if (!own.has(base)) return use;
          return type
            ? atEntry(`getelementptr ${type}, ptr ${addressOf(base)}${indices}`)
            : addressOf(base);
        });
      return (
        head +
        [...values].map(([instruction, value]) => `  ${value} = ${instruction}\n`).join('') +
        mended
      );
    },
  );
}

/** Returns the path of the code to generate from: `bitcode` itself, or `spare`. */
export function lowered(toolchain: Toolchain, bitcode: string, spare: string): string {
  if (!NEEDS_LOWERING.test(readFileSync(bitcode, 'latin1'))) return bitcode;
  execFileSync(toolPath(toolchain, 'opt'), ['-S', '-passes=lower-emutls', bitcode, '-o', spare]);
  const code = withOwnVariables(
    readFileSync(spare, 'latin1').replace(/^(@\S+ = )common /gm, '$1weak '),
  );
  writeFileSync(spare, `${code}\ndeclare ptr @__emutls_get_address(ptr) nounwind\n`, 'latin1');
  return spare;
}
