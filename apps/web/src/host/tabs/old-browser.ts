/** Of all that a host needs, browsers gained `AbortSignal.any` last. */
export function refuseOldBrowser(): void {
  if (typeof AbortSignal.any === 'function') return;
  throw new Error(
    'This browser is too old to compute. Tabgrid needs Chrome or Edge 116, Firefox 124, or Safari or iOS 17.4.',
  );
}
