import type { AttemptRole } from '@tabgrid/core';

export const ROLES: Record<AttemptRole, string> = {
  first: 'First run',
  again: 'Another run',
  check: 'Check',
  copy: 'Speed copy',
};
