/**
 * Whether the browser denies this page all storage, as a private window does to another site's
 * frame. It then still has Web Locks, but refuses every request.
 */
export const storageIsDenied: Promise<boolean> = Promise.resolve(navigator.locks?.query()).then(
  () => false,
  () => {
    // The election of a leading tab uses them wherever they exist, and messages elsewhere.
    Object.defineProperty(navigator, 'locks', { value: undefined });
    return true;
  },
);
