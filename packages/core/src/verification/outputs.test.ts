import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWritten } from '../values/read.ts';
import { outputsAgree } from './outputs.ts';

test.for([
  ['{"a":1,"b":[2]}', '{"b":[2.000000001],"a":1}', true],
  ['1', '1.00000001', false],
  ['0', '-0', true],
  ['0', '1e-300', false],
  ['1', '1e999', false],
  ['1.7e308', '-1.7e308', false],
  ['1', '"1"', false],
  ['[]', '{}', false],
  ['[1]', '[1,null]', false],
  ['{"a":null}', '{"b":null}', false],
  ['{"__proto__":{}}', '{"a":{}}', false],
] as const)('%s and %s agree: %s', ([a, b, agree]) => {
  expect(outputsAgree(readWritten(a), readWritten(b), 1e-9)).toBe(agree);
});

test.for([
  ['{"$number":"NaN"}', '{"$number":"NaN"}', true],
  ['{"$number":"Infinity"}', '{"$number":"-Infinity"}', false],
  ['1e+20', '100000000000000000000.0', true],
  ['18446744073709551615', '18446744073709551614', false],
  ['0.14285714285714285714', '0.14285714285714285715', false],
  ['{"40":1,"7":2}', '{"7":2,"40":1}', false],
] as const)('with no tolerance, %s and %s agree: %s', ([a, b, agree]) => {
  expect(outputsAgree(readWritten(a), readWritten(b), 0)).toBe(agree);
});

test('any output agrees with itself, and agreement goes both ways', () => {
  const property = fc.property(fc.json(), fc.json(), (a, b) => {
    expect(outputsAgree(readWritten(a), readWritten(a), 0)).toBe(true);
    expect(outputsAgree(readWritten(a), readWritten(b), 0.5)).toBe(
      outputsAgree(readWritten(b), readWritten(a), 0.5),
    );
  });
  fc.assert(property, { seed: 1 });
});
