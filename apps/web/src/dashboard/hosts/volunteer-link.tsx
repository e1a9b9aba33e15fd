import copy from 'copy-to-clipboard';
import { type ReactNode, useState } from 'react';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function VolunteerLink(): ReactNode {
  const [copied, setCopied] = useState(false);
  const link = `${location.origin}/`;
  return (
    <section className="card spread volunteer-link">
      <div className="stack">
        <h2>Invite volunteers</h2>
        <p className="soft">
          {LOOPBACK.test(location.hostname) ? (
            <>
              This link works on this computer only. For one to share, start the server with{' '}
              <code>--host 0.0.0.0</code>.
            </>
          ) : (
            'Anyone who opens this link can lend their browser. They need no account.'
          )}
        </p>
      </div>
      <div className="row">
        <a href={link} target="_blank" rel="noopener">
          {link}
        </a>
        <button
          type="button"
          className="button"
          onClick={async () => setCopied(await copy(link))}
          onBlur={() => setCopied(false)}
        >
          {copied ? 'Copied' : 'Copy link'}
        </button>
      </div>
    </section>
  );
}
