// The pauses, budgets and tickets that bags had during a run.
import { fromNanos } from '@tabgrid/core';
import type { BagChange } from '@tabgrid/simulator';
import { sort } from 'd3-array';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { bagPeriods } from '../../store/history.ts';
import { projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { FOR_EVER, factsAt, type Run, readTimelines, type Timeline, turnsOf } from './timelines.ts';
import { secondsOf } from './units.ts';

export interface BagTerms {
  timeline: Timeline<'bag'>;
  /** The first holds when the bag joins the run. */
  steps: [Required<BagChange>, ...Required<BagChange>[]];
}

export async function readBagTerms(
  db: Db,
  bags: readonly BagRow[],
  run: Run,
): Promise<(bag: BagRow) => BagTerms> {
  const projectIds = new Set(bags.map(({ projectId }) => projectId));
  const homes = await db.select().from(projects).where(isAnyOf(projects.id, projectIds));
  const ofBag = await readTimelines(db, 'bag', bags, run, (bag) => bagPeriods(bag, FOR_EVER));
  const ofProject = await readTimelines(db, 'project', homes, run, ({ tickets }) => [
    { until: FOR_EVER, facts: { tickets } },
  ]);
  const projectTimelines = new Map(homes.map((home) => [home.id, ofProject(home)]));

  return (bag) => {
    const timeline = ofBag(bag);
    const project = projectTimelines.get(bag.projectId) as Timeline<'project'>;
    const from = Math.max(run.start, bag.createdAt);
    const stepAt = (time: number): Required<BagChange> => {
      const { state, budgetNanos, tickets } = factsAt(timeline, time);
      // A simulated bag ends by itself. Being done is a pause only if the bag was opened again.
      const wasReopened = timeline.some(
        ({ until, facts }) => until > time && facts.state === 'running',
      );
      return {
        at: secondsOf(time - run.start),
        paused: state === 'done' ? wasReopened : state !== 'running',
        budget: budgetNanos === null ? null : fromNanos(budgetNanos),
        tickets,
        projectTickets: factsAt(project, time).tickets,
      };
    };
    const turns = sort([...turnsOf(timeline), ...turnsOf(project)]).filter((time) => time > from);
    return { timeline, steps: [stepAt(from), ...turns.map(stepAt)] };
  };
}
