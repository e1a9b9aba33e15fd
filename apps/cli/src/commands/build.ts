import { copyFile } from 'node:fs/promises';
import { basename, extname, relative, resolve } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { buildProject, compile, isCSource } from '@tabgrid/runtimes/c';
import { print, say } from '../terminal.ts';

async function buildFiles(args: string[], output?: string): Promise<void> {
  const first = args.find(isCSource);
  if (!first)
    throw new Refusal(
      "Give C or C++ files, or a project's own build after --, as in `tabgrid build -- make`.",
    );
  const path = output ?? `${basename(first, extname(first))}.wasm`;
  await compile(args, path);
  print(path);
}

async function runBuild(command: string[], output?: string): Promise<void> {
  const programs = await buildProject(command);
  const [only, ...others] = programs;
  if (output === undefined) {
    if (!only)
      say(
        `${command[0]} linked no program. If it only configured, build next. If it had nothing to do, clean first.`,
      );
    for (const path of programs) print(relative('.', path));
    return;
  }
  const chosen =
    others.length === 0 ? only : programs.find((path) => basename(path) === basename(output));
  if (!chosen) {
    const made = programs.map((path) => relative('.', path)).join(', ') || 'none';
    throw new Refusal(
      `-o needs one program, or one of its name. ${command[0]} linked these: ${made}.`,
    );
  }
  if (chosen !== resolve(output)) await copyFile(chosen, output);
  print(output);
}

/** Prints the path of each module that it makes. */
export function build(args: string[], { output }: { output?: string }): Promise<void> {
  if (output !== undefined && !output.endsWith('.wasm'))
    throw new Refusal('-o takes a name that ends in .wasm.');
  const isCommand = process.argv.at(-args.length - 1) === '--' && args.length > 0;
  return (isCommand ? runBuild : buildFiles)(args, output);
}
