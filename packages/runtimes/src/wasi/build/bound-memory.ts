import { Refusal } from '@tabgrid/core';
import { join, listed, Reader, sized } from '../rewrite/bytes.ts';
import { boundsIn, HEADER_BYTES, section, sectionsOf } from '../rewrite/module.ts';
import { boundsBytes } from '../rewrite/rewrite.ts';

const PAGES_PER_MIB = 16;

function bound(name: string, content: Uint8Array, capMib: number): Uint8Array {
  const reader = new Reader(content);
  const [memory, ...others] = reader.list(() => boundsIn(reader));
  if (!memory || memory.isShared || others.length > 0) {
    throw new Refusal(`${name} needs shared memory, or several. Build it with \`tabgrid build\`.`);
  }
  const cap = capMib * PAGES_PER_MIB;
  if (memory.least > cap) {
    const needed = Math.ceil(memory.least / PAGES_PER_MIB);
    throw new Refusal(
      `${name} starts with ${needed} MiB of memory, over its cap of ${capMib} MiB. Raise that with --memory.`,
    );
  }
  return listed([boundsBytes({ ...memory, most: Math.min(cap, memory.most ?? cap) })]);
}

/** Caps the module's memory. Also drops DWARF, which is often most of a file and of no use to a host. */
export function boundMemory(name: string, module: Uint8Array, capMib: number): Uint8Array {
  const kept = [...sectionsOf(module)].filter(
    ([id, content]) => id !== section.custom || new Reader(content).name() === 'name',
  );
  return join([
    module.subarray(0, HEADER_BYTES),
    ...kept.map(([id, content]) =>
      join([[id], sized(id === section.memory ? bound(name, content, capMib) : content)]),
    ),
  ]);
}
