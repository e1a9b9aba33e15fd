import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { Backend } from '../../store/backend.ts';
import type { Library } from './library.ts';

/**
 * Loads better-auth when an account first needs it. Sessions are signed with a key made from the
 * administrator's token, and slowly, since every scientist sees a signature.
 */
export function lazyLibrary(backend: Backend, token: string): () => Promise<Library> {
  async function open(): Promise<Library> {
    const key = (await promisify(scrypt)(token, 'tabgrid sessions', 32)) as Buffer;
    return (await import('./library.ts')).openLibrary(backend, key.toString('hex'));
  }
  let library: Promise<Library> | undefined;
  return () => {
    library ??= open();
    return library;
  };
}
