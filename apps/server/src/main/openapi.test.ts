import { compileErrors, validate } from '@readme/openapi-parser';
import { expect, test } from 'vitest';
import { createApi } from './app.ts';

const document = await (await createApi().request('/openapi.json')).json();
const operations = Object.values(document.paths).flatMap(Object.values);

function* valuesOf(key, node) {
  if (typeof node !== 'object' || node === null) return;
  if (typeof node[key] === 'string') yield node[key];
  for (const child of Object.values(node)) yield* valuesOf(key, child);
}

async function faultsOf(api) {
  const result = await validate(structuredClone(api));
  return result.valid && result.warnings.length === 0 ? '' : compileErrors(result);
}

test('the document is valid OpenAPI 3.1', async () => {
  expect(await faultsOf(document)).toBe('');
});

test('the validator refuses an optional path parameter', async () => {
  const broken = structuredClone(document);
  broken.paths['/bags/{id}'].get.parameters[0].required = false;
  expect(await faultsOf(broken)).toMatch(/required/i);
});

test('every operation has an id of its own', () => {
  const ids = operations.map(({ operationId }) => operationId);
  expect(ids).toContain('submitBag');
  expect(
    ids.filter((id, at) => !/^[a-z][A-Za-z]+$/.test(id ?? '') || ids.indexOf(id) < at),
  ).toEqual([]);
});

test("no pattern holds a JavaScript flag, or a class that other languages' clients lack", () => {
  const patterns = [...valuesOf('pattern', document)];
  expect(patterns).toContain('^[0-9a-f]{64}$');
  expect(patterns.filter((pattern) => /\/[a-z]+$|\\p\{/.test(pattern))).toEqual([]);
});
