import copy from 'copy-to-clipboard';
import { type ReactNode, useState } from 'react';

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <button
      type="button"
      className="button"
      onClick={async () => setCopied(await copy(text))}
      onBlur={() => setCopied(false)}
    >
      {copied ? 'Copied' : label}
    </button>
  );
}
