import { useQuery } from '@tanstack/react-query';
import { type DragEvent, type ReactNode, useState } from 'react';
import { deferred } from '../../../design/deferred.tsx';
import { type Chosen, contentOf } from '../chosen.ts';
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

/** Null for what is not UTF-8 text, which an edit would spoil. */
async function textOf(file: Chosen): Promise<string | null> {
  if (file.size > EDITABLE_BYTES || /\.wasm$/i.test(file.name)) return null;
  const bytes = await (await contentOf(file)).arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

type Props = {
  file: Chosen;
  label?: string;
  /** The line to mark and scroll to, from 1. */
  line?: number;
  /** Without it, the code can only be read. */
  onChange?: (file: File) => void;
  onDrop?: (file: File) => void;
};

/** Each edit makes a new file of the same name. Any other file opens a new editor. */
function Editor({ file, label = 'Code', line, onChange }: Props): ReactNode {
  const [last, setLast] = useState({ opened: file, edited: file });
  // Once another file has been shown, an edited one must be opened by its own text.
  if (file !== last.edited) setLast({ opened: file, edited: file });
  const opened = file === last.edited ? last.opened : file;
  const { data: text, error } = useQuery({
    queryKey: ['text', keyOf(opened)],
    queryFn: () => textOf(opened),
    staleTime: 'static',
  });
  if (error)
    return (
      <Blank>
        {file.name} cannot be read. {file instanceof File ? 'Choose it again.' : error.message}
      </Blank>
    );
  if (text === null) return <Blank>{file.name} cannot be edited here, and is sent as it is.</Blank>;
  if (text === undefined) return loading;

  function edit(changed: string): void {
    const edited = new File([changed], file.name);
    setLast({ opened, edited });
    onChange?.(edited);
  }

  return (
    <CodeEditor
      key={keyOf(opened)}
      {...{ label, text, line }}
      name={file.name}
      onChange={onChange && edit}
    />
  );
}

export function AppEditor(props: Props): ReactNode {
  // The editor itself would paste the file's text into the code.
  function catchFile(event: DragEvent): void {
    if (!props.onDrop || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') props.onDrop(file);
  }
  return (
    <div className="editor-frame" onDragOverCapture={catchFile} onDropCapture={catchFile}>
      <Editor {...props} />
    </div>
  );
}
