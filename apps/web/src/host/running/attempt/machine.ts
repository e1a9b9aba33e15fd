// An attempt as a state machine: an event goes in, instructions come out. No I/O, clock or randomness.
//
//   new → gathering → finding-app → spawning → loading → running → sealing → uploading → over
//
// An idle worker that has the app skips spawning and loading, and a head start goes from new to
// running. A result with no files skips sealing and uploading, and a result that an earlier page left
// goes from new to uploading. Any phase can end in an error, a release or a halt.
import { hear, setShare, supply, throttled, watch } from './attending.ts';
import { delivered, fail, finish, halt, release, upload } from './ending.ts';
import { adopt, gathered, gotApp, gotWorker, loaded, start } from './starting.ts';
import type { AttemptEvent, AttemptState, Instruction } from './state.ts';

/** Updates `state` in place, and returns what must now be done, in order. `nowMs` is waking time. */
export function transition(state: AttemptState, event: AttemptEvent, nowMs: number): Instruction[] {
  switch (event.type) {
    case 'start':
      return start(state, event, nowMs);
    case 'adopt':
      return adopt(state, event.headStart, nowMs);
    case 'gathered':
      return gathered(state, event);
    case 'got-app':
      return gotApp(state, event.app);
    case 'got-worker':
      return gotWorker(state, event.worker, nowMs);
    case 'loaded':
      return loaded(state, nowMs);
    case 'sent-ahead':
      if (state.phase.name === 'running') state.phase.headStart = event.headStart;
      return [];
    case 'message':
      return hear(state, event, nowMs);
    case 'got-file':
      return supply(state, event, nowMs);
    case 'tick':
      return watch(state, event.responsive, nowMs);
    case 'share':
      return setShare(state, event.share, nowMs);
    case 'throttled':
      return throttled(state);
    case 'output':
      return finish(state, event.output, nowMs);
    case 'sealed':
      return upload(state, event.delivery);
    case 'delivered':
      return delivered(state, event.report, nowMs);
    case 'fail':
      return fail(state, event.error, nowMs);
    case 'release':
      return release(state, event.trouble, nowMs);
    case 'halt':
      return halt(state);
  }
}
