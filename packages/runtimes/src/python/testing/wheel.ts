import { strToU8, zipSync } from 'fflate';

export function wheelOf(
  name: string,
  files: Record<string, string | Uint8Array>,
  version = '1.0',
  requires: string[] = [],
) {
  const all = {
    ...files,
    [`${name}-${version}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${requires.map((line) => `Requires-Dist: ${line}\n`).join('')}`,
    [`${name}-${version}.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n',
    [`${name}-${version}.dist-info/RECORD`]: '',
  };
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(all).map(([k, v]) => [k, bytesOf(v)])));
}
