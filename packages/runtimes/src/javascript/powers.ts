// `**` does not go through `Math.pow`, and browsers round it differently. So it becomes a call.
import type { Expression, Node, Pattern } from 'acorn';
import { simple } from 'acorn-walk';
import type MagicString from 'magic-string';

/** The global through which code that is made at run time reaches its helpers. */
export const EVAL_HELPERS = 'TABGRID_EVAL';

function bare(node: Expression | Pattern): Expression | Pattern {
  return node.type === 'ParenthesizedExpression' ? bare(node.expression) : node;
}

/** The tree must keep its parentheses. `helpers` names an object with adapter/helpers.ts's `powers`. */
export function lowerPowers(tree: Node, text: MagicString, helpers: string): void {
  const join = (left: Node, right: Node, before: string, between: string): void => {
    text.prependRight(left.start, before);
    text.update(left.end, right.start, between);
    text.appendLeft(right.end, ')');
  };
  simple(tree, {
    BinaryExpression({ operator, left, right }) {
      if (operator === '**') join(left, right, ` ${helpers}.power(`, ', ');
    },
    AssignmentExpression({ operator, left, right }) {
      if (operator !== '**=') return;
      const target = bare(left);
      if (
        target.type !== 'MemberExpression' ||
        target.object.type === 'Super' ||
        target.property.type === 'PrivateIdentifier'
      ) {
        join(left, right, '', ` = ${helpers}.power(${text.slice(left.start, left.end)}, `);
        return;
      }
      const { object, property, computed } = target;
      text.update(object.end, property.start, computed ? ', (' : ', "');
      text.appendLeft(property.end, computed ? '))' : '")');
      text.remove(property.end, target.end);
      text.prependRight(target.start, ` ${helpers}.hold(`);
      join(left, right, ` ${helpers}.raise(`, ', ');
    },
  });
}
