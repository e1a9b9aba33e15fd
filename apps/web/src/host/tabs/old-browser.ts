/** `AbortSignal.any` is the newest feature that a host needs, so it stands for all of them. */
export function refuseOldBrowser(): void {
  if (typeof AbortSignal.any === 'function') return;
  throw new Error(
    'This browser is too old to compute. Tabgrid needs Chrome or Edge 116, Firefox 124, or Safari or iOS 17.4.',
  );
}
