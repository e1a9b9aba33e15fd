import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { cpp } from '@codemirror/legacy-modes/mode/clike';
import { r } from '@codemirror/legacy-modes/mode/r';
import { EditorState, type Extension, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '0.85rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
  '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--ink) !important' },
  '.at-fault': { background: 'var(--danger-wash)' },
  '.cm-gutters': { border: '0', background: 'var(--page)', color: 'var(--ink-soft)' },
  '.cm-lineNumbers .cm-gutterElement': { paddingInline: '0.5rem' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: 'var(--busy)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
]);

/** Typing over coloured text, Chromium would copy the colour into a style attribute, which is forbidden. */
const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput(event, view): boolean {
    // Only Chromium's shadow roots have a selection, and their events have no target ranges.
    const selection = (view.root as Partial<Document>).getSelection?.();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
    if (event.inputType !== 'insertText' || !event.data || !range || range.collapsed) return false;
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(event.data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.type',
    });
    return true;
  },
});

function languageOf(name: string): Extension {
  if (/\.py$/i.test(name)) return [python(), indentUnit.of('    ')];
  if (/\.r$/i.test(name)) return StreamLanguage.define(r);
  if (/\.(?:c|cc|cpp|cxx|h|hpp)$/i.test(name)) return StreamLanguage.define(cpp);
  return javascript({ typescript: /\.m?ts$/i.test(name) });
}

/** The mark moves with its line as the text is edited. */
function markedLine(line: number): Extension {
  return StateField.define<DecorationSet>({
    create: ({ doc }) =>
      Decoration.set(
        line <= doc.lines
          ? [Decoration.line({ class: 'at-fault' }).range(doc.line(line).from)]
          : [],
      ),
    update: (marks, { changes }) => marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}

type Props = {
  name: string;
  text: string;
  label: string;
  line?: number;
  onChange?: (text: string) => void;
};

/** Reads its properties once: another file needs another key. Tab is left to move the focus. */
export function CodeEditor({ name, text, label, line, onChange }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // A form that is hidden during a sign-in loses its effects, and must come back with its edits.
  const shown = useRef({ name, text, label, line, isFixed: !onChange });
  const changed = useEffectEvent((edited: string) => onChange?.(edited));

  useEffect(() => {
    const host = box.current as HTMLDivElement;
    // In a shadow root its styles are adopted sheets. The page's policy forbids a <style> element.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const { label, line, isFixed } = shown.current;
    const view = new EditorView({
      root,
      parent: root,
      doc: shown.current.text,
      extensions: [
        [THEME, syntaxHighlighting(COLOURS), lineNumbers(), EditorView.lineWrapping],
        [languageOf(shown.current.name), bracketMatching(), indentOnInput(), history()],
        isFixed ? EditorState.readOnly.of(true) : TYPE_OVER,
        line ? markedLine(line) : [],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          shown.current.text = state.doc.toString();
          changed(shown.current.text);
        }),
      ],
    });
    if (line && line <= view.state.doc.lines) {
      const { from } = view.state.doc.line(line);
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: 'center' }),
      });
      view.focus();
    }
    return () => view.destroy();
  }, []);

  return <div ref={box} className="editor" />;
}
