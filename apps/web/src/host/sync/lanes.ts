// A browser opens at most six HTTP/1.1 connections to a server, and queues further requests behind
// them. Transfers take turns here instead, so that two connections are always left for syncs.
import pLimit from 'p-limit';

/** A body up to this size is gone in moments, even on a slow link. */
export const SMALL_BYTES = 64 * 1024;

const transfers = pLimit(4);
const largeUploads = pLimit(2);
const downloads = pLimit(2);

/** `send` is called when its turn comes, so a timeout that it starts leaves the wait out. */
export function uploadInTurn<T>(sizeBytes: number, send: () => Promise<T>): Promise<T> {
  return sizeBytes > SMALL_BYTES ? largeUploads(() => transfers(send)) : transfers(send);
}

/** `receive` must read the whole body, since the connection is taken until then. */
export function downloadInTurn<T>(receive: () => Promise<T>): Promise<T> {
  return downloads(() => transfers(receive));
}
