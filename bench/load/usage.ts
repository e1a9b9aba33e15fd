// Processor time and memory from /proc, to say where a benchmark's cost went.
import { readdirSync, readFileSync } from 'node:fs';

const TICK_MS = 10;

function statOf(pid: number | string) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { parent: Number(fields[1]), cpuMs: ticks * TICK_MS };
}

/** Of the process and its children, ended or not. */
export function cpuMsOf(pid: number): number {
  const children = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      try {
        return [statOf(name)];
      } catch {
        return [];
      }
    })
    .filter(({ parent }) => parent === pid);
  return children.reduce((sum, child) => sum + child.cpuMs, statOf(pid).cpuMs);
}

export function peakMibOf(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The most files that this process, and each one that it starts, may have open. */
export function openFileLimit(): number {
  const limit = /Max open files\s+(\d+)/.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1];
  return Number(limit ?? Number.POSITIVE_INFINITY);
}
