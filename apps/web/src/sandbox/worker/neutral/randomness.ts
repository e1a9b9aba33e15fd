import { bytesToHex } from '@noble/hashes/utils.js';
import type { CurrentSources } from '../task-sources.ts';
import { define } from './replace.ts';

export function fixRandomness(sources: CurrentSources): void {
  define(Math, { random: (): number => sources.active.ambient() });
  define(Crypto.prototype, {
    getRandomValues(view: ArrayBufferView): ArrayBufferView {
      if (!ArrayBuffer.isView(view) || /Float|DataView/.test(view.constructor.name)) {
        throw new TypeError('crypto.getRandomValues takes a typed array of whole numbers.');
      }
      sources.fillRandom(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
      return view;
    },
    randomUUID(): string {
      const bytes = new Uint8Array(16);
      sources.fillRandom(bytes);
      // The version, 4, and the variant.
      bytes[6] = 0x40 | ((bytes[6] as number) & 0x0f);
      bytes[8] = 0x80 | ((bytes[8] as number) & 0x3f);
      return bytesToHex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    },
  });
  // Over plain http there is no `crypto.subtle`.
  if (!crypto.subtle) return;
  define(SubtleCrypto.prototype, {
    async generateKey(): Promise<never> {
      throw new Error(
        'crypto.subtle.generateKey would give each host another key. ' +
          'Give importKey bytes from crypto.getRandomValues instead.',
      );
    },
  });
}
