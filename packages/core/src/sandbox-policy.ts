/** The Content-Security-Policy of the frame that runs apps: an opaque origin with no network. */
export const sandboxPolicy = [
  'sandbox allow-scripts',
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  'worker-src data: blob:',
].join('; ');
