// The frame's policy and opaque origin are what shut out the network and storage. This takes away
// what they leave open (more threads, talk between workers), and what not every browser subjects
// to the policy.
const GLOBALS = [
  'Worker',
  'SharedWorker',
  'BroadcastChannel',
  'postMessage',
  'WebTransport',
  'RTCPeerConnection',
  'EventSource',
  'FontFace',
  'fonts',
  'caches',
  'indexedDB',
  'cookieStore',
  'Notification',
  'webkitRequestFileSystem',
  'webkitRequestFileSystemSync',
  'webkitResolveLocalFileSystemURL',
  'webkitResolveLocalFileSystemSyncURL',
];
const NAVIGATOR = ['storage', 'storageBuckets', 'locks', 'serviceWorker', 'usb', 'hid', 'serial'];

function remove(target: object, names: string[]): void {
  for (let owner: object | null = target; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
}

/** Call before any app code runs. */
export function lockDown(fail: (error: Error) => void): void {
  remove(globalThis, [...GLOBALS, 'close']);
  remove(navigator, NAVIGATOR);
  // The real `close` ends the worker silently, and the page would wait for ever.
  globalThis.close = (): never => {
    const error = new Error('The app called close(). Return the output instead.');
    fail(error);
    throw error;
  };
}

/** For a bag that did not ask for the graphics processor, which a canvas reaches too. */
export function withholdGraphics(): void {
  remove(navigator, ['gpu']);
  remove(globalThis, ['OffscreenCanvas']);
}
