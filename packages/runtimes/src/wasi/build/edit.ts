import binaryen from 'binaryen';

type Ref = binaryen.ExpressionRef;
type Setter<Value> = (target: number, value: Value) => void;

/** Binaryen's types leave out the calls that edit in place. */
export const edit = binaryen as unknown as {
  Loop: { setName: Setter<string>; setBody: Setter<Ref> };
  Break: { setName: Setter<string> };
  GlobalGet: { setName: Setter<string> };
  Function: { setBody: Setter<Ref> };
  MemoryCopy: { setSize: Setter<Ref> };
  MemoryFill: { setSize: Setter<Ref> };
  _BinaryenFunctionAddVar(func: binaryen.FunctionRef, type: binaryen.Type): number;
};
