// The sign-in link makes a browser the administrator, so it stays out of logs that others may read.
import { fstatSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { print } from './terminal.ts';

/** A container's log is the stdout of its first process. Another user's process cannot be asked. */
function containerLog(): string | undefined {
  try {
    const { dev, ino } = statSync('/proc/1/fd/1');
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** systemd names the stream that it logs. A child inherits that name even when its stdout goes elsewhere. */
function printsToSharedLog(): boolean {
  const { dev, ino } = fstatSync(process.stdout.fd);
  return [process.env.JOURNAL_STREAM, containerLog()].includes(`${dev}:${ino}`);
}

export function printSignInLink(url: string, code: string, dataDir: string): void {
  const link = `${url}/dashboard#token=${encodeURIComponent(code)}`;
  const path = join(dataDir, 'sign-in-link');
  rmSync(path, { force: true });
  if (!printsToSharedLog()) {
    print(`Sign-in link:    ${link}`);
    return;
  }
  writeFileSync(path, `${link}\n`, { mode: 0o600 });
  print(`Sign-in link:    ${url}/dashboard`);
  print(`Sign in with the token, or open the whole link in ${path}.`);
}
