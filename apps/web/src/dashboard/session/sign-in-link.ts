import { api } from '../api/client.ts';

function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('token');
}

/** Signs in with the code in the address, if there is one. Returns why that failed. */
export async function signInByLink(): Promise<string | undefined> {
  // A link pasted into an open dashboard changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => tokenInAddress() && location.reload());

  const token = tokenInAddress();
  if (!token) return undefined;
  history.replaceState(null, '', location.pathname + location.search);
  try {
    await api.signIn({ body: { token } });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
