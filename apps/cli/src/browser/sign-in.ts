import type { Target } from '@tabgrid/client/connection';
import { Refusal } from '@tabgrid/core';
import type { BrowserContext } from 'playwright-core';

/** The server knows the token to be wrong, so trying again would not help. */
export class TokenRefused extends Refusal {}

/** Gives the browser a fresh session, if there is a token. */
export async function signIn(browser: BrowserContext, { url, token }: Target): Promise<void> {
  if (!token) return;
  const reply = await browser.request.post(`${url}/api/v1/session`, {
    data: { token },
    headers: { origin: url },
    maxRedirects: 0,
  });
  const status = reply.status();
  await reply.dispose();
  if (reply.ok()) return;
  // A proxy answers in the place of a server that is away, and with any status.
  if (![400, 401, 403].includes(status))
    throw new Error(`${url} answered ${status} to the sign-in`);
  throw new TokenRefused(
    `${url} refused the token (${status}): check --token and TABGRID_TOKEN, or give none to join as a volunteer.`,
  );
}
