// The direction of imports: policies propose, core checks, the store commits.
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** The packages that do no I/O, from the bottom. */
const PURE = ['core', 'scheduler', 'engine', 'simulator'];
/** What each other package imports of ours. It names only packages above its line, so none forms a cycle. */
const NEEDS = {
  runtimes: ['core'],
  ingest: ['core'],
  client: ['core', 'runtimes', 'ingest'],
};
const PACKAGES = [...PURE, ...Object.keys(NEEDS)];
/** The server's layers, from the top. */
const LAYERS = ['main', 'features', 'dispatch', 'store', 'platform'];

export default {
  forbidden: [
    forbid(
      'no-cycles',
      'Modules form no cycle at run time.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'resolvable',
      'Every import is a file or a declared package.',
      {},
      { couldNotResolve: true },
    ),
    ...PURE.map((name, at) =>
      forbid(
        `${name}-imports-downward`,
        'Of our code, a pure package imports only the entries of the pure packages below it.',
        { path: `^packages/${name}/` },
        {
          path: '^(apps|packages)/',
          pathNot: [
            `^packages/${name}/`,
            ...PURE.slice(0, at).map((below) => `^packages/${below}/src/index\\.ts$`),
          ],
        },
      ),
    ),
    ...Object.entries(NEEDS).map(([name, needs]) =>
      forbid(
        `${name}-imports-downward`,
        `Of our code, ${name} imports only ${needs.join(', ')}.`,
        { path: `^packages/${name}/` },
        { path: '^(apps|packages)/', pathNot: `^packages/(${[name, ...needs].join('|')})/` },
      ),
    ),
    forbid(
      'every-package-has-a-place',
      'A new package is added to PURE or NEEDS, which keep it out of any cycle.',
      { path: '^packages/', pathNot: `^packages/(${PACKAGES.join('|')})/` },
      {},
    ),
    forbid(
      'no-node-outside-the-server',
      'The pure packages do no I/O. The adapters, the typed client and the pages run in a browser.',
      {
        path: `^(packages/(${PURE.join('|')})/|packages/runtimes/.*/adapter/|packages/client/src/api/|apps/web/src/)`,
      },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'packages-need-no-app',
      'A package imports no app.',
      { path: '^packages/' },
      { path: '^apps/' },
    ),
    forbid(
      'apps-stay-apart',
      'The server and the pages share only the packages.',
      { path: '^apps/(server|web)/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    forbid(
      'the-command-needs-no-page',
      'The command imports the server, which it starts, and never the pages.',
      { path: '^apps/cli/' },
      { path: '^apps/web/' },
    ),
    ...LAYERS.slice(1).map((layer, at) =>
      forbid(
        `${layer}-imports-downward`,
        'A layer of the server imports only the layers below it, even for a type.',
        { path: `^apps/server/src/${layer}/` },
        { path: `^apps/server/src/(${LAYERS.slice(0, at + 1).join('|')})/` },
      ),
    ),
    forbid(
      'peers-are-an-add-on',
      'Only main/ knows how hosts are shared with peers. The rest sees features/api/peering.ts.',
      { path: '^apps/server/src/', pathNot: '^apps/server/src/(main|features/peers)/' },
      { path: '^apps/server/src/features/peers/' },
    ),
    forbid(
      'every-file-has-a-layer',
      'A file of the server is in one of its layers.',
      { path: '^apps/server/src/', pathNot: `^apps/server/src/(${LAYERS.join('|')})/` },
      {},
    ),
    forbid(
      'no-react-in-the-host',
      'The host runtime and the sandbox work under any page.',
      { path: '^apps/web/src/(host|sandbox)/' },
      { path: 'node_modules/(react|react-dom)/|\\.tsx$', reachable: true },
    ),
    forbid(
      'pages-need-only-the-typed-client',
      'The rest of the client package is for Node.',
      { path: '^apps/web/' },
      { path: '^packages/client/', pathNot: '^packages/client/src/api/' },
    ),
    forbid(
      'no-dashboard-for-volunteers',
      'Volunteers download only their own page.',
      { path: '^apps/web/src/volunteer/' },
      { path: '^(apps/web/src/dashboard|packages/client)/', reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/.*(\\.test\\.tsx?$|/testing/)' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
