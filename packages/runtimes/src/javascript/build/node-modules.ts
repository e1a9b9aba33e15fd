// Many npm packages name `node:fs` and its kin for a path that they take only under Node.
import { isBuiltin } from 'node:module';
import type { Message, Plugin } from 'esbuild';

/** Any member may be named. Calling one, or using it as a value, throws. */
function stubOf(name: string): string {
  const module = JSON.stringify(name.replace(/^(node:)?/, 'node:'));
  return `function stub(path) {
  function use() {
    const what = path ? path + ' of ' + ${module} : ${module};
    throw new Error('The app used ' + what + ", which is Node's. Tasks run in a browser.");
  }
  const members = new Proxy(Function.prototype, {
    get(_, key) {
      if (key === Symbol.toPrimitive) return use;
      if (key === 'then' || key === '__esModule' || typeof key === 'symbol') return undefined;
      return key === 'custom' ? Symbol() : stub(path ? path + '.' + key : key);
    },
  });
  return Object.setPrototypeOf(use, members);
}
module.exports = stub('');`;
}

/** The modules of Node that a build could not find. One that is required inside a `try` is no error. */
export function missingFromNode(errors: readonly Message[]): string[] {
  return errors.flatMap(({ text }) => /"([^"]+)"/.exec(text)?.[1] ?? []).filter(isBuiltin);
}

export function stubbing(names: readonly string[]): Plugin {
  return {
    name: 'node-modules',
    setup(plugin) {
      plugin.onResolve({ filter: /^[^.]/ }, ({ path }) =>
        names.includes(path) ? { path, namespace: 'absent' } : undefined,
      );
      plugin.onLoad({ filter: /.*/, namespace: 'absent' }, ({ path }) => ({
        contents: stubOf(path),
      }));
    },
  };
}
