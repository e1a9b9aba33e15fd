// Zod tries `eval` when its first schema is made, which the page's CSP reports as a violation.
import { config } from 'zod';

config({ jitless: true });
