// The properties that tie one of the form's controls to its setting.
import type { SettingName } from '@tabgrid/core';
import type { DraftProps } from './draft.ts';
import type { SettingFields } from './setting-fields.ts';

type Holding<Field> = {
  [Name in SettingName]: SettingFields[Name] extends Field ? Name : never;
}[SettingName];

export function textControl(
  name: Holding<string>,
  { draft, edit }: DraftProps,
): { name: string; value: string; onChange(event: { target: { value: string } }): void } {
  return { name, value: draft[name], onChange: ({ target }) => edit({ [name]: target.value }) };
}

export function checkControl(
  name: Holding<boolean>,
  { draft, edit }: DraftProps,
): { name: string; checked: boolean; onChange(checked: boolean): void } {
  return { name, checked: draft[name], onChange: (checked) => edit({ [name]: checked }) };
}
