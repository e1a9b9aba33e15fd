// One app a runtime, run in each browser under other settings. All outputs must be the same bytes.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { prepareTrial } from '../../apps/cli/src/trial/prepare.ts';
import { serveTrial } from '../../apps/cli/src/trial/site.ts';
import { firstReadingMs } from '../../packages/core/src/bags/clock.ts';
import { buildWasm, hasClang, NO_CLANG } from '../../packages/runtimes/src/wasi/testing/clang.ts';
import { launchOptions } from '../testing/browser.ts';
import { launchFirefox } from '../testing/firefox.ts';
import { launchWebKit } from '../testing/webkit.ts';

const APPS = join(import.meta.dirname, 'apps');
const CLOCK = '2031-03-04T09:00:00Z';
const START_MS = Date.parse(CLOCK);
/** The second row's first reading of the clock. */
const READING_MS = firstReadingMs(START_MS / 1000 + 1);
const ROWS = [0, 1, 2];

const PLACES = [
  { zone: 'America/New_York', locale: 'da-DK', order: ROWS },
  { zone: 'Asia/Tokyo', locale: 'tr-TR', order: ROWS.toReversed() },
];

const BROWSERS = {
  async Chromium({ zone, locale }) {
    const env = { ...process.env, TZ: zone, LANGUAGE: locale.replace('-', '_') };
    const browser = await chromium.launch({ ...launchOptions([`--lang=${locale}`]), env });
    return { browser, page: await browser.newPage({ locale }) };
  },
  async Firefox({ zone, locale }) {
    const env = { TZ: zone, LC_ALL: `${locale.replace('-', '_')}.UTF-8` };
    const prefs = { 'intl.regional_prefs.use_os_locales': true, 'intl.accept_languages': locale };
    const browser = await launchFirefox(test.info(), env, prefs);
    return { browser, page: await browser.newPage() };
  },
  async WebKit({ zone, locale }) {
    const env = { TZ: zone, LC_ALL: `${locale.replace('-', '_')}.UTF-8` };
    const page = await launchWebKit(test.info(), env);
    return { browser: page, page };
  },
};

/** What a worker that is not ours makes of the host. */
const CONTROL = `new Promise((resolve) => {
  const code = 'postMessage(Intl.DateTimeFormat().resolvedOptions().timeZone + " " + (0.5).toLocaleString())';
  new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
})`;

const RUNTIMES = {
  JavaScript: {
    app: () => join(APPS, 'everything.js'),
    check([first, second]) {
      expect(second).toMatchObject({
        left: { found: [1, 'undefined', null, 2, ''], sum: 1.5, refused: [true, true] },
        clocks: [Math.floor(READING_MS), expect.any(Number)],
        big: '717897987691852588770249',
        fields: [1, 29, 4, 0, Date.UTC(2024, 1, 29, 23, 30)],
        written: ['2/29/2024, 11:30:00 PM', '11:30:00 PM', expect.stringContaining('GMT+0000')],
        elsewhere: '01/03/2024, 08:30:00',
        numbers: ['1,234.5', '0.5,1,000,000', '1,000,000,000'],
        order: ['ä', 'aa', 'B', 'z'],
        zone: ['UTC', 'UTC'],
      });
      expect(second.left.drawn).toEqual(first.left.drawn);
      expect(second.random.drawnAtTop).not.toBe(first.random.drawnAtTop);
    },
  },
  Python: {
    app: () => join(APPS, 'everything.py'),
    check([first, second]) {
      expect(second.left).toEqual(first.left);
      expect(second.left.slice(0, 6)).toEqual([0, false, Math.PI, false, false, []]);
      expect(second.clocks[0]).toBeCloseTo(READING_MS / 1000, 6);
      // From CPython: random.Random(2024).
      expect(second.random[0]).toEqual([0.47009071843107064, 0.7282642914232076]);
      expect(second.random[1][2]).not.toBe(first.random[1][2]);
      expect(second.trace).toBe(
        `header\n${Array.from({ length: 29 }, (_, i) => `${i + 1}\n`).join('')}`,
      );
      expect(second.zone.slice(1)).toEqual([0, '2001-09-09 01:46:40']);
    },
  },
  WASI: {
    args: '{steps}',
    app(folder) {
      test.skip(!hasClang, NO_CLANG);
      writeFileSync(join(folder, 'app.wasm'), buildWasm(join(APPS, 'everything.c')));
      return join(folder, 'app.wasm');
    },
    check([, second]) {
      expect(second).toContain(`start ${START_MS / 1000 + 1}, Tue Mar  4 09:00:01 2031\n`);
      expect(second).toContain('served 0, left 0\n');
      expect(second).toMatch(/after 0\.\d*[1-9]\d* s\nwrote 80\n$/);
    },
  },
};

for (const [runtime, { app, args, check }] of Object.entries(RUNTIMES)) {
  test(`${runtime} gives the same bytes in any browser, zone, locale and order, resumed or not`, async () => {
    test.setTimeout(400_000);
    const folder = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
    const flags = { grid: ['steps=30'], file: [join(APPS, 'data.txt')], seed: 7, clock: CLOCK };
    const { trial, served } = await prepareTrial(app(folder), { ...flags, args, index: 0 });
    const site = await serveTrial(served);
    const expected: string[] = [];
    try {
      for (const [name, open] of Object.entries(BROWSERS)) {
        for (const place of PLACES) {
          const { browser, page } = await open(place);
          try {
            await page.goto(`${site.url}/try.html`);
            expect(await page.evaluate(CONTROL), name).toBe(`${place.zone} 0,5`);
            const last = place.order.at(-1);
            for (const [index, start] of [
              ...place.order.map((i) => [i, 'used']),
              [last, 'resumed'],
            ]) {
              const given = JSON.stringify([{ ...trial, index }, start]);
              const { report, resumedAt } = await page.evaluate(`tabgridTry.run(...${given})`);
              const what = `${name} in ${place.zone}, row ${index}, ${start}`;
              expect(report.error, what).toBeUndefined();
              if (start === 'resumed') expect(resumedAt, what).toBeGreaterThan(0);
              expected[index] ??= report.output;
              // Parsed first, for a readable difference.
              expect(JSON.parse(report.output), what).toEqual(JSON.parse(expected[index]));
              expect(report.output, what).toBe(expected[index]);
            }
          } finally {
            await browser.close();
          }
        }
      }
    } finally {
      site.close();
      rmSync(folder, { recursive: true });
    }
    expect(new Set(expected).size).toBe(ROWS.length);
    check(expected.map((output) => JSON.parse(output)));
  });
}
