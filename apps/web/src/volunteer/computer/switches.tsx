import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { PAUSE_MS } from '../../host/holds/hold.ts';
import type { Lending } from '../lending.ts';

type MainProps = Lending &
  Pick<ComponentProps<'button'>, 'ref'> & {
    /** Whether Start is disabled. Stop never is. */
    barred?: boolean;
  };

export function MainSwitch({ host, view, barred, ref }: MainProps): ReactNode {
  const on = view.status !== 'stopped';

  function toggle(event: MouseEvent): void {
    // One button keeps the keyboard's focus, so a double click must not undo itself.
    if (event.detail > 1) return;
    if (on) host.stop();
    else if (!barred) host.start();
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
