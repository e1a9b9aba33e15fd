import type { ComponentProps, ReactNode } from 'react';
import { PAUSE_MS } from '../../host/holds/hold.ts';
import type { Lending } from '../lending.ts';

type MainProps = Lending &
  Pick<ComponentProps<'button'>, 'ref'> & {
    /** Whether Start is disabled. Stop never is. */
    barred?: boolean;
    onStart?(): void;
  };

/** Start and Stop are one button, so that it keeps the keyboard's focus. */
export function MainSwitch({
  host,
  view,
  barred,
  onStart = host.start,
  ref,
}: MainProps): ReactNode {
  const on = view.status !== 'stopped';

  function toggle(): void {
    if (on) host.stop();
    else if (!barred) onStart();
  }

  return (
    <button
      ref={ref}
      type="button"
      className={`button switch ${on ? '' : 'primary'}`}
      aria-disabled={barred && !on}
      onClick={toggle}
    >
      {on ? 'Stop' : 'Start computing'}
    </button>
  );
}

/** The ways to leave off that are gentler than Stop. */
export function GentleSwitches({ host, view }: Lending): ReactNode {
  const paused = view.hold === 'paused';
  const { finishing } = view.settings;
  return (
    <div className="gentle">
      <button
        type="button"
        className="button"
        onClick={() =>
          host.change({
            pausedUntil: paused ? undefined : Date.now() + PAUSE_MS,
            finishing: undefined,
          })
        }
      >
        {paused ? 'Resume' : 'Pause for an hour'}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => host.change({ finishing: !finishing })}
      >
        {finishing ? 'Keep going' : 'Finish tasks, then quit'}
      </button>
    </div>
  );
}
