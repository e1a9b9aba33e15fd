import { Role } from '@tabgrid/core';
import type { ReactNode } from 'react';

export const ROLES: Record<Role, { name: string; may: string }> = {
  viewer: { name: 'Viewer', may: 'read its bags and download their results' },
  member: { name: 'Member', may: 'run bags in it, and change or delete any of them' },
  owner: { name: 'Owner', may: 'run bags in it, edit its page and decide who is in it' },
};

export function RoleOptions(): ReactNode {
  return Role.options.map((role) => (
    <option key={role} value={role}>
      {ROLES[role].name}
    </option>
  ));
}
