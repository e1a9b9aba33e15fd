import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import type { ProjectState } from './use-project.ts';

/** A host works for all of a server's projects, which a visitor must learn before pressing Start. */
export function OtherProjects({ project, trouble }: ProjectState): ReactNode {
  if (!project) {
    return trouble && <p className="soft">You may compute for any project on this server.</p>;
  }
  const { otherProjects, bags } = project;
  if (otherProjects === 0) return null;
  const others = `the ${otherProjects === 1 ? 'other project' : `${otherProjects} other projects`} on this server`;
  return bags.some(({ finished, total }) => finished < total) ? (
    <p className="soft">You may also compute for {others}.</p>
  ) : (
    <Notice tone="busy">
      This project has no work out now. Until it has, you compute only for {others}.
    </Notice>
  );
}
