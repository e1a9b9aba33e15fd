import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useSoleMutation } from '../api/use-sole-mutation.ts';
import { useWorkplaces } from '../projects/chosen-project.tsx';
import { FileField } from './file-field.tsx';
import { Folded } from './folded.tsx';
import { upload } from './uploads.ts';

/** Makes a bag from an archive, in place of the form. */
export function ArchiveField(): ReactNode {
  const [, navigate] = useLocation();
  const project = useWorkplaces()[0]?.slug;
  const reproduce = useSoleMutation({
    mutationFn: async (file: File) =>
      api.reproduceArchive({ body: { archive: await upload(file), project } }),
    onSuccess: ({ id }) => navigate(`/bags/${id}`),
  });
  return (
    <Folded title="Or run an archive again">
      <FileField
        label="Archive"
        accept=".zip"
        hint={
          reproduce.isPending
            ? 'Reading the archive…'
            : 'Choosing it makes a bag, whose outputs are compared with the archive’s.'
        }
        files={[]}
        onChange={([file]) => file && reproduce.mutate(file)}
      />
      {reproduce.error && <Notice tone="bad">{reproduce.error.message}</Notice>}
    </Folded>
  );
}
