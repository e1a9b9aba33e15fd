import { expect, test } from 'vitest';
import { appOf, taskOf } from '../testing/harness.ts';

test('a start compiles none of the standard library, whose sources can still be read', async () => {
  const run = appOf(`import inspect, json, sys, traceback, zipimport
def run(input, task):
    zipped = [
        module.__file__ for module in sys.modules.values()
        if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter)
    ]
    try:
        json.loads("{")
    except ValueError:
        trace = traceback.format_exc()
    return {
        "kinds": list({path.split(".")[-1] for path in zipped}),
        "function": inspect.getsource(json.loads),
        "module": inspect.getsource(json),
        "trace": trace,
    }`);
  expect(await run({}, taskOf())).toEqual({
    kinds: ['pyc'],
    function: expect.stringMatching(/^def loads\(/),
    module: expect.stringContaining('def loads('),
    trace: expect.stringContaining('return _default_decoder.decode(s)'),
  });
});
