import { type IssuedLink, linkTo } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { CopyButton } from '../layout/copy-button.tsx';
import { Time } from '../layout/time.tsx';
import './accounts.css';

type Props = { secret: string; what: string; children: ReactNode };

/** A secret that the server keeps only a hash of. */
export function ShownOnce({ secret, what, children }: Props): ReactNode {
  return (
    <div className="shown-once stack" role="status">
      <p>{children}</p>
      <div className="spread">
        <code>{secret}</code>
        <CopyButton text={secret} label={`Copy ${what}`} />
      </div>
    </div>
  );
}

export function LinkToSend({ link }: { link: IssuedLink }): ReactNode {
  return (
    <ShownOnce secret={linkTo(location.origin, link)} what="this link">
      Send this link to <strong>{link.email}</strong> yourself; the server sends no mail. It works
      once, until <Time iso={link.expiresAt} />, and is not shown again.
    </ShownOnce>
  );
}
