import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Names the build by the hash of all its files: in each page's head, and in release.txt. */
export function releaseName(): Plugin {
  return {
    name: 'tabgrid:release-name',
    generateBundle: {
      order: 'post',
      handler(_, bundle): void {
        const files = Object.keys(bundle)
          .sort()
          .map((name) => bundle[name]);
        const hash = createHash('sha256');
        for (const file of files) hash.update(file.type === 'chunk' ? file.code : file.source);
        const release = hash.digest('hex').slice(0, 16);
        const tag = `<meta name="tabgrid-release" content="${release}" />`;
        for (const file of files) {
          if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
          file.source = String(file.source).replace('</head>', `  ${tag}\n  </head>`);
        }
        this.emitFile({ type: 'asset', fileName: 'release.txt', source: release });
      },
    },
  };
}
