// Asyncify makes a function ask, around every call, whether it is being rewound. In a small recursive
// one that doubles the time. So such a function asks once, on entry, and leaves rewinding to a twin.
import binaryen from 'binaryen';
import { edit } from './edit.ts';
import { childrenOf } from './survey.ts';

type Ref = binaryen.ExpressionRef;

const STATE = '__asyncify_state';
const REWINDING = 2;
const RUNNING = 'tabgrid:running';

function infoIf<Info>(expression: Ref | undefined, id: number): Info | undefined {
  if (!expression || binaryen.getExpressionId(expression) !== id) return undefined;
  return binaryen.getExpressionInfo(expression) as Info;
}

/** The operand that is compared with "running" or "rewinding". A test for "unwinding" must stay. */
function testedOperand(expression: Ref): Ref | undefined {
  const unary = infoIf<binaryen.UnaryInfo>(expression, binaryen.UnaryId);
  if (unary?.op === binaryen.EqZInt32) return unary.value;
  const binary = infoIf<binaryen.BinaryInfo>(expression, binaryen.BinaryId);
  const constant = infoIf<binaryen.ConstInfo>(binary?.right, binaryen.ConstId);
  if (binary?.op === binaryen.EqInt32 && constant?.value === REWINDING) return binary.left;
  const choice = [binaryen.IfId, binaryen.SelectId, binaryen.BreakId].map((id) =>
    infoIf<{ condition: Ref }>(expression, id),
  );
  return choice.find(Boolean)?.condition;
}

function assumeRunning(expression: Ref): void {
  const operand = testedOperand(expression);
  if (operand && infoIf<binaryen.GlobalGetInfo>(operand, binaryen.GlobalGetId)?.name === STATE) {
    edit.GlobalGet.setName(operand, RUNNING);
  }
  for (const child of childrenOf(expression)) assumeRunning(child);
}

/** For a module that has been through Asyncify. */
export function addFastPaths(m: binaryen.Module, names: Iterable<string>): void {
  m.addGlobal(RUNNING, binaryen.i32, false, m.i32.const(0));
  for (const name of names) {
    const func = m.getFunction(name);
    const { params, results, vars, body } = binaryen.getFunctionInfo(func);
    const twin = `${name} (resumed)`;
    m.addFunction(twin, params, results, vars, m.copyExpression(body));
    assumeRunning(body);
    const args = binaryen.expandType(params).map((type, index) => m.local.get(index, type));
    const resume = m.call(twin, args, results);
    const isRewinding = m.global.get(STATE, binaryen.i32);
    edit.Function.setBody(func, m.if(isRewinding, resume, body));
    m.optimizeFunction(func);
  }
}
