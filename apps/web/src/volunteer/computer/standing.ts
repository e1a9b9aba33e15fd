// How a host stands, in words for its volunteer.
import { countOf } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';
import type { Host, HostView } from '../../host/index.ts';

export interface Standing {
  label: string;
  tone: Tone;
  hint?: string;
  /** Something stops the host from working, so the hint belongs beside the button. */
  hindered?: true;
  /** The change of settings that ends a hold. */
  override?: Parameters<Host['change']>[0];
}

function hindrance(label: string, hint: string): Standing {
  return { label, tone: 'bad', hint, hindered: true };
}

const STATUSES: Record<Exclude<HostView['status'], 'held'>, Standing> = {
  stopped: { label: 'Stopped', tone: 'quiet' },
  starting: { label: 'Starting', tone: 'busy' },
  computing: { label: 'Computing', tone: 'busy' },
  resting: {
    label: 'Resting',
    tone: 'good',
    hint: 'The last task could not be slowed down, so its core rests now to keep to your CPU use.',
  },
  waiting: {
    label: 'Waiting for work',
    tone: 'good',
    hint: 'There is no task for you right now. Leave this page open and the next starts by itself.',
  },
  offline: hindrance('Offline', 'Your results are kept here, and sent when the server is back.'),
  limited: hindrance('Rate limited', 'This page tries again by itself.'),
  refused: hindrance('Refused', 'This page tries again by itself. If this lasts, reload it.'),
  banned: hindrance('Banned', 'It gets no tasks unless the administrator lifts the ban.'),
  failed: hindrance('Failed', 'Reload the page to try again.'),
};

const clock = new Intl.DateTimeFormat('en', { timeStyle: 'short', hourCycle: 'h23' });

function whyHeld({ hold, settings }: HostView): Pick<Standing, 'hint' | 'override'> {
  switch (hold) {
    case 'hours':
      return { hint: `Your hours begin at ${settings.hours?.from}.` };
    case 'battery':
      return {
        hint: 'This device is on battery. It carries on when you plug it in.',
        override: { onBattery: true },
      };
    case 'metered':
      return {
        hint: 'This connection is metered, or saves data. It carries on when that changes.',
        override: { onMetered: true },
      };
    case 'visible':
      return { hint: 'It carries on when you switch to another tab.' };
    case 'hidden':
      return { hint: 'It carries on when you come back to this tab.' };
    default:
      return { hint: `It carries on by itself at ${clock.format(settings.pausedUntil)}.` };
  }
}

/** What the volunteer would keep from the server by leaving now. */
export function unsentText({ unsent }: HostView): string | undefined {
  const parts = [
    unsent?.results && countOf(unsent.results, 'result'),
    unsent?.checkpoints && `the progress of ${countOf(unsent.checkpoints, 'task')}`,
  ].filter(Boolean);
  if (parts.length === 0) return undefined;
  return `Not sent yet: ${parts.join(' and ')}. Keep this page open until this notice goes.`;
}

export function standingOf(view: HostView): Standing {
  if (view.status === 'held') {
    return { label: 'Paused', tone: 'quiet', hindered: true, ...whyHeld(view) };
  }
  if (view.status === 'limited' && view.retryAtMs) {
    const hint = `This page tries again by itself at ${clock.format(view.retryAtMs)}.`;
    return { ...STATUSES.limited, hint };
  }
  if (view.status === 'computing' && view.settings.finishing) {
    const hint = 'It takes no new task, and stops when these are done.';
    return { label: 'Finishing', tone: 'busy', hint };
  }
  return STATUSES[view.status];
}
