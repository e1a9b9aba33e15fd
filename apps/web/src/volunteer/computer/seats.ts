import type { TaskView } from '../../host/index.ts';

/** A core's place on the page. */
export interface Seat {
  task?: TaskView;
  /** The last task here that drew, so that a run of short tasks does not flicker. */
  drawn?: TaskView;
}

/** A task keeps its seat while it runs, whichever of its neighbours end. */
export function reseat(before: Seat[], tasks: TaskView[], cores: number): Seat[] {
  const count = Math.max(cores, tasks.length);
  const staying = Array.from({ length: count }, (_, at) =>
    tasks.find(({ attemptId }) => attemptId === before[at]?.task?.attemptId),
  );
  const arriving = tasks.filter((task) => !staying.includes(task));
  return staying.map((stays, at) => {
    const task = stays ?? arriving.shift();
    const last = before[at]?.drawn;
    if (task?.picture) return { task, drawn: task };
    return { task, drawn: !task || task.bagName === last?.bagName ? last : undefined };
  });
}
