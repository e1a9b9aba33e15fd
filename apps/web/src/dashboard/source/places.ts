/** A place in a stack, as JavaScript, R and compilers write it (`app.js:2:20`) or as Python does. */
const PLACE = /File "([^"\n]+)", line (\d+)|([^\s()@"':#]+)[:#](\d+)(?::\d+)?/g;

export interface Piece {
  text: string;
  at: number;
  place?: { file: string; line: number };
}

/** Cuts a stack into the places that lie in these files, and the text between them. */
export function piecesOf(stack: string, files: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: text, 1: quoted, 2: numbered, 3: bare, 4: line, index: at } of stack.matchAll(
    PLACE,
  )) {
    const named = quoted ?? bare ?? '';
    if (!files.includes(named)) continue;
    pieces.push(
      { text: stack.slice(end, at), at: end },
      { text, at, place: { file: named, line: Number(numbered ?? line) } },
    );
    end = at + text.length;
  }
  return [...pieces, { text: stack.slice(end), at: stack.length }];
}
