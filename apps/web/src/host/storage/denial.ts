/**
 * Whether the browser denies this page all storage, as a private window does to another site's
 * frame. It then still has Web Locks, but refuses every request.
 */
export const storageIsDenied: Promise<boolean> = Promise.resolve(navigator.locks?.query()).then(
  () => false,
  () => {
    // The election library uses Web Locks wherever they exist. Hiding them makes it use messages.
    Object.defineProperty(navigator, 'locks', { value: undefined });
    return true;
  },
);
