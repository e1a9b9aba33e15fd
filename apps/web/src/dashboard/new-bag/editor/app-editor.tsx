import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { deferred } from '../../../design/deferred.tsx';
import { keyOf } from '../uploads.ts';

const EDITABLE_BYTES = 1024 * 1024;

function Blank({ children }: { children: ReactNode }): ReactNode {
  return <p className="editor blank soft">{children}</p>;
}

const loading = <Blank>Loading the editor…</Blank>;

const CodeEditor = deferred(async () => (await import('./code-editor.tsx')).CodeEditor, {
  loading,
  failed: <Blank>The editor could not be loaded. You can still choose a file.</Blank>,
});

/** Fails on text that is not UTF-8, which an edit would spoil. */
async function textOf(file: File): Promise<string> {
  if (file.size > EDITABLE_BYTES || /\.wasm$/i.test(file.name)) throw new Error('Not editable');
  return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
}

type Props = { file: File; onChange: (file: File) => void };

/** Each edit makes a new file of the same name. Any other file opens a new editor. */
export function AppEditor({ file, onChange }: Props): ReactNode {
  const [last, setLast] = useState({ opened: file, edited: file });
  const opened = file === last.edited ? last.opened : file;
  const { data: text, isError } = useQuery({
    queryKey: ['text', keyOf(opened)],
    queryFn: () => textOf(opened),
    staleTime: 'static',
  });
  if (isError) return <Blank>{file.name} cannot be edited here, and is sent as it is.</Blank>;
  if (text === undefined) return loading;

  function edit(changed: string): void {
    const edited = new File([changed], file.name);
    setLast({ opened, edited });
    onChange(edited);
  }

  return <CodeEditor key={keyOf(opened)} name={file.name} text={text} onChange={edit} />;
}
