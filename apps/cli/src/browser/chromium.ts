import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { Refusal } from '@tabgrid/core';
import which from 'which';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'msedge',
];

const MAC_PLACES = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
  ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `${folder}/${name}.app/Contents/MacOS/${name}`,
  ),
);

const WINDOWS_PLACES = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
  .flatMap((variable) => process.env[variable] ?? [])
  .flatMap((folder) => [
    join(folder, 'Google/Chrome/Application/chrome.exe'),
    join(folder, 'Chromium/Application/chrome.exe'),
    join(folder, 'Microsoft/Edge/Application/msedge.exe'),
  ]);

const LINUX_PLACES = ['/usr/bin/chromium', '/snap/bin/chromium', '/opt/google/chrome/chrome'];

/** Keeps Chromium from contacting anything but the page that it is given. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The headless shell lets a bad pointer in WebAssembly crash the whole page, unless every access is checked. */
export function safetyFlags(executable: string): string[] {
  return /headless[-_]shell/.test(basename(executable))
    ? ['--js-flags=--wasm-enforce-bounds-checks']
    : [];
}

/** With no window, and on Linux, Chromium offers no adapter unless asked. Lacking a GPU, it has a software one. */
export const WEBGPU_FLAGS = ['--enable-unsafe-webgpu', '--enable-gpu'];

/** The path of TABGRID_BROWSER, else of an installed Chromium, Chrome or Edge. */
export function findChromium(): string | undefined {
  const chosen = process.env.TABGRID_BROWSER;
  const candidates = chosen
    ? [chosen]
    : [...COMMANDS, ...LINUX_PLACES, ...MAC_PLACES, ...WINDOWS_PLACES];
  const [found] = candidates.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  if (chosen && !found) {
    throw new Refusal(`TABGRID_BROWSER is ${chosen}, which is not a program on this machine`);
  }
  return found;
}
