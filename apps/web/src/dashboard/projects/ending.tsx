import { describeDeletion, type ProjectStatus } from '@tabgrid/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { keyOfRead } from '../api/reads.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { FormDialog } from '../bags/manage/form-dialog.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { TextField } from '../layout/text-field.tsx';
import { SessionContext, useMay } from '../session/access.tsx';

type Props = { project: ProjectStatus };

/** Goes to the list of projects, which is read anew so that it never shows the one just left. */
function useDeparture(): () => Promise<void> {
  const queryClient = useQueryClient();
  const [, navigate] = useLocation();
  return async () => {
    queryClient.setQueryData(keyOfRead('listProjects'), await api.listProjects());
    navigate('/projects', { replace: true });
    await queryClient.invalidateQueries({ queryKey: keyOfRead('getSession') });
  };
}

/** Leaves a project, or deletes it. */
export function Ending({ project }: Props): ReactNode {
  const { slug, name } = project;
  const { account } = use(SessionContext);
  const isOwner = useMay()('owner', slug);
  const [isDeleting, setIsDeleting] = useState(false);
  const depart = useDeparture();
  const leave = useSoleMutation({ mutationFn: () => api.leaveProject({ slug }).then(depart) });
  const question = `Leave ${name}? You will no longer see its bags, and need a new invitation to come back. The bags that you made stay${isOwner ? ', and the invitations and the trust that you gave end' : ''}.`;
  return (
    <section className="card stack">
      <div className="spread">
        <h2>{account ? `Leave${isOwner ? ' or delete' : ''}` : 'Delete'} this project</h2>
        <div className="row">
          {account && (
            <button
              type="button"
              className="button"
              onClick={() => confirm(question) && leave.mutate()}
            >
              Leave project
            </button>
          )}
          {isOwner && (
            <button type="button" className="button danger" onClick={() => setIsDeleting(true)}>
              Delete…
            </button>
          )}
        </div>
      </div>
      {leave.error && <Notice tone="bad">{leave.error.message}</Notice>}
      {isOwner && isDeleting && (
        <DeleteDialog project={project} onClose={() => setIsDeleting(false)} />
      )}
    </section>
  );
}

function DeleteDialog({
  project: { slug, name },
  onClose,
}: Props & { onClose(): void }): ReactNode {
  const depart = useDeparture();
  const [typed, setTyped] = useState('');
  // The count is held still, so that a bag which is added after it was read makes the server refuse.
  const contents = useQuery({
    queryKey: keyOfRead('getProjectContents', { slug }),
    queryFn: () => api.getProjectContents({ slug }),
    staleTime: 'static',
    gcTime: 0,
  });
  const { data } = contents;
  return (
    <FormDialog
      title={`Delete ${name}?`}
      action="Delete project"
      danger
      isBarred={data?.obstacle !== null || typed.trim() !== slug}
      onSubmit={() => api.deleteProject({ slug, bags: data?.bags }).then(depart)}
      onClose={onClose}
    >
      <Loaded query={contents}>
        {(held) =>
          held.obstacle ? (
            <Notice tone="busy">{held.obstacle}</Notice>
          ) : (
            <>
              {describeDeletion(held).map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
              <TextField
                label={`Type ${slug} to confirm`}
                hint="This cannot be undone."
                autoComplete="off"
                autoCapitalize="none"
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
