// The script of sandbox.html. A frame can navigate and has WebRTC, so no app code runs here, and
// nothing that a worker sends is read: it only starts and ends workers.
import { FRAME_READY, type FrameCommand } from './messages.ts';

declare const WORKER_SOURCE: string;

// In Chromium a blob: worker of an opaque origin is never a secure context; a data: worker can be.
// In WebKit a data: worker may not import a blob:, as every app is. Whatever a browser built on
// WebKit calls itself, the HTML standard gives it this vendor.
const workerUrl =
  navigator.vendor === 'Apple Computer, Inc.'
    ? URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }))
    : `data:text/javascript;charset=utf-8,${encodeURIComponent(WORKER_SOURCE)}`;
const workers = new Map<number, Worker>();

addEventListener('message', ({ source, data, ports }: MessageEvent<FrameCommand>) => {
  if (source !== parent) return;
  if (data.type === 'ping') {
    parent.postMessage(FRAME_READY, '*');
  } else if (data.type === 'spawn') {
    const worker = new Worker(workerUrl);
    worker.postMessage(null, [...ports]);
    workers.set(data.id, worker);
  } else {
    workers.get(data.id)?.terminate();
    workers.delete(data.id);
  }
});

parent.postMessage(FRAME_READY, '*');
