// What a bag says when its checkpoints cannot be used as usual.
import type { BagRow } from '../../store/working-set.ts';
import type { Notice } from './survey.ts';

const STRAIGHT: Notice = {
  kind: 'straight',
  message:
    'Two trusted runs that resumed from different checkpoints gave different results, so the checkpoint ' +
    'may leave something out. Tasks now run straight through, and start again when their host leaves. ' +
    '"tabgrid try" tests a checkpoint.',
};

const WHOLE_RUNS: Notice = {
  kind: 'whole-runs',
  message:
    'Two trusted runs saved different states at the same step, as they do when a state holds a time. ' +
    'Nobody is blamed. Tasks are now checked by whole runs, which is slower among brief visitors.',
};

export function segmentNotice({ resuming, segments, unrepeatable }: BagRow): Notice | undefined {
  if (unrepeatable) return undefined;
  if (resuming === 'unsound') return STRAIGHT;
  return segments === 'differ' ? WHOLE_RUNS : undefined;
}
