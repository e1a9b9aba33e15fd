// What the pages get for `zod`. It tries `eval` when its first schema is made, which their CSP reports
// as a violation, and only a module that every schema imports is sure to run before that.
import { config } from 'zod/v4';

config({ jitless: true });

export * from 'zod/v4';
