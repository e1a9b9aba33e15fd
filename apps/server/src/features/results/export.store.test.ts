import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { onOneDatabase } from '../../testing/databases.ts';
import { error } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { exportResults } from './export.ts';

onOneDatabase((world) => {
  test.each(['csv', 'jsonl'])(
    'the %s of a finished bag breaks off if a retry takes a row away',
    async (format) => {
      const bag = await world.submit(numbered(1));
      const host = await world.host({ headers: await world.signIn() });
      await host.sync();
      for (let tries = 0; tries < 10 && host.held.length > 0; tries++) await host.finish(error);
      const begun = await exportResults(world.backend, bag, { format, from: 0 });
      await world.act(bag, 'retry');
      await expect(text(begun)).rejects.toThrow('cut short, after 0 of 1 rows');
    },
  );
});
