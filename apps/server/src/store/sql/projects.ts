import type { Project } from '@tabgrid/core';
import { forRows } from '../../platform/database/given.ts';

export const addToProjects = forRows<Partial<Project>>(
  (given) => `
  update projects set lead_ms = projects.lead_ms + given.lead_ms
  from ${given('id int, lead_ms float8')}
  where projects.id = given.id`,
);
