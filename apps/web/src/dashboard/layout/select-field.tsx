import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field.tsx';

type Props = ComponentProps<'select'> & { label: string; hint?: ReactNode };

export function SelectField({ label, hint, ...select }: Props): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <select {...control} {...select} />}
    </Field>
  );
}
