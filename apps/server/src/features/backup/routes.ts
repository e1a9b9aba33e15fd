import { bytes, route, routes } from '../api/describe.ts';
import { replyStream } from '../api/streams.ts';
import { writeArchive } from './write-archive.ts';

export const backupRoutes = routes().openapi(
  route('administrator', {
    operationId: 'downloadBackup',
    method: 'get',
    path: '/backup',
    summary: 'Download a snapshot of the database and the files, for `tabgrid restore`',
    responses: { 200: bytes('application/x-tar') },
  }),
  async (c) => {
    const headers = {
      'Content-Type': 'application/x-tar',
      'Content-Disposition': 'attachment; filename="tabgrid-backup.tar"',
      'Cache-Control': 'no-store',
      'Transfer-Encoding': 'chunked',
    };
    // Hono would drop the body unread, and so never free the snapshot.
    if (c.req.method === 'HEAD') return c.body(null, 200, headers);
    const archive = await writeArchive(c.var.backend.db, c.var.backend.files);
    const { signal } = c.req.raw;
    if (signal.aborted) archive.destroy();
    signal.addEventListener('abort', () => archive.destroy());
    return c.body(replyStream(archive), 200, headers);
  },
);
