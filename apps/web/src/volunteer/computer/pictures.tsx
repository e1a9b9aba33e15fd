import { deferred } from '../../design/deferred.tsx';
import type { HostView } from '../../host/index.ts';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
const blank = <div className="picture" />;

export function showsPictures({ hidePictures }: HostView['settings']): boolean {
  return !(hidePictures ?? stillness.matches);
}

/** Its code is fetched when a task first draws. */
export const LivePicture = deferred(async () => (await import('./live-picture.tsx')).LivePicture, {
  loading: blank,
  failed: blank,
});
