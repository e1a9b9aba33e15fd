import { expect, test } from 'vitest';
import { onQuickerDatabase } from '../../testing/databases.ts';

onQuickerDatabase((world) => {
  async function answerTo(path: string) {
    const { status, headers } = await world.app.request(path);
    return `${status} ${headers.get('location') ?? headers.get('content-type')?.split(';')[0]}`;
  }

  test.for([
    ['/p/main/', '301 /p/main'],
    ['/embed/?project=main', '301 /embed?project=main'],
    ['/dashboard/', '200 text/html'],
    ['/p/nope', '404 text/html'],
    ['/p/%00', '404 text/html'],
    ['/p/', '404 text/html'],
    ['/p/main/more', '404 text/html'],
    ['/volunteer', '404 text/html'],
    ['//example.org/', '404 text/html'],
    ['/api/v1/nothing', '404 application/json'],
    ['/p/main/api/v1/project', '404 application/json'],
    ['/assets/nothing.js', '404 application/json'],
  ])('%s is answered with %s', async ([path, answer]) => {
    expect(await answerTo(path)).toBe(answer);
  });

  test('a project has its page as soon as it is made, though the address was tried before', async () => {
    expect(await answerTo('/p/new')).toBe('404 text/html');
    await world.call('/projects', { json: { slug: 'new' } });
    expect(await answerTo('/p/new')).toBe('200 text/html');
  });
});
