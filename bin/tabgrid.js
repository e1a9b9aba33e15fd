#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a fresh checkout has no build: the package ships with one.
if (!existsSync(new URL('../dist/cli.js', import.meta.url)))
  await import('../scripts/bootstrap.js');
await import('../dist/cli.js');
