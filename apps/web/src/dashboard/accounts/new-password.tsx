import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';

export function NewPassword(): ReactNode {
  return (
    <TextField
      label="New password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={MIN_PASSWORD_LENGTH}
      maxLength={MAX_PASSWORD_LENGTH}
      required
    />
  );
}
