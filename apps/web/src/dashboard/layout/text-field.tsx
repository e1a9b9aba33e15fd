import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field.tsx';

type Props = ComponentProps<'input'> & { label: string; hint?: ReactNode };

export function TextField({ label, hint, ...input }: Props): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input type="text" {...control} {...input} />}
    </Field>
  );
}
