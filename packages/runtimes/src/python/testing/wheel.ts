import { strToU8, zipSync } from 'fflate';

/** Version 1.0 of a package, as a wheel's bytes. */
export function wheelOf(name: string, files: Record<string, string | Uint8Array>) {
  const all = {
    ...files,
    [`${name}-1.0.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
    [`${name}-1.0.dist-info/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n',
    [`${name}-1.0.dist-info/RECORD`]: '',
  };
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(all).map(([k, v]) => [k, bytesOf(v)])));
}
