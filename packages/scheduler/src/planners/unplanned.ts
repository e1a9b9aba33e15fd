// A task that is longer than another on every machine has the greater least and median completion
// time, whatever the machines hold. So tasks are kept in such chains, and only the ends of a chain
// are compared. When time is length / speed there is one chain, and choosing a task needs no scan.
import { sort, sum } from 'd3-array';
import type { Schedule } from './schedule.ts';

/** Tasks with the same times everywhere, lowest index first. */
type Link = number[];

export class Unplanned {
  /** Each has its longest tasks first. */
  #chains: Link[][] = [];

  constructor(schedule: Schedule) {
    const sized = schedule.tasks.map((task) => ({
      task,
      size: sum(schedule.times(task).filter(Number.isFinite)),
    }));
    // Only tasks that are barred from the same machines can be compared.
    const open = new Map<string, Link[]>();
    for (const { task } of sort(sized, ({ size }) => -size)) {
      const times = schedule.times(task);
      const barred = times.every(Number.isFinite) ? '' : times.map(Number.isFinite).join();
      const chain = open.get(barred);
      const link = chain?.at(-1);
      const above = schedule.times(link?.[0] ?? task);
      if (link && times.every((time, i) => time === above[i])) link.push(task);
      else if (
        chain &&
        times.every((time, i) => time < (above[i] ?? 0) || !Number.isFinite(time))
      ) {
        chain.push([task]);
      } else {
        const started = [[task]];
        this.#chains.push(started);
        open.set(barred, started);
      }
    }
  }

  /** Removes the task with the least or greatest `score`, which must grow with a task's times. */
  take(which: 'least' | 'greatest', score: (task: number) => number): number | undefined {
    const [end, sign] = which === 'greatest' ? [0, 1] : [-1, -1];
    let best: { chain: Link[]; task: number; score: number } | undefined;
    for (const chain of this.#chains) {
      const task = chain.at(end)?.[0] ?? 0;
      const own = this.#chains.length > 1 ? sign * score(task) : 0;
      if (!best || own > best.score || (own === best.score && task < best.task)) {
        best = { chain, task, score: own };
      }
    }
    if (!best) return undefined;
    const { chain } = best;
    chain.at(end)?.shift();
    if (chain.at(end)?.length === 0) chain.splice(end, 1);
    if (chain.length === 0) this.#chains = this.#chains.filter((other) => other !== chain);
    return best.task;
  }
}
