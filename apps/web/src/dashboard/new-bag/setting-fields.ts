// A bag's settings as a form holds them: a tick for each boolean, and text for all the others.
import {
  type BagSettings,
  SETTING_NAMES,
  type SettingName,
  type SettingValue,
  settingNamed,
} from '@tabgrid/core';

export type SettingFields = {
  [Name in SettingName]: SettingValue<Name> extends boolean ? boolean : string;
};

function defaultField(name: SettingName): string | boolean {
  const value = settingNamed(name).default ?? '';
  return typeof value === 'boolean' ? value : String(value);
}

export const defaultFields = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, defaultField(name)]),
) as SettingFields;

/** A list is typed with commas between its items. */
export function listOf(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

function valueIn(name: SettingName, field: string | boolean = ''): unknown {
  if (typeof field === 'boolean') return field;
  const text = field.trim();
  if (text === '') return undefined;
  const { type } = settingNamed(name).value;
  if (type === 'number') return Number(text);
  return type === 'array' ? listOf(text) : text;
}

/** A blank field gives no setting. */
export function settingsIn(fields: Partial<SettingFields>): BagSettings {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, valueIn(name, fields[name])]));
}

/** The fields that show these settings. */
export function fieldsOf(settings: BagSettings): Partial<SettingFields> {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const fieldOf = (value: unknown): string | boolean =>
    typeof value === 'boolean' ? value : Array.isArray(value) ? value.join(', ') : String(value);
  return Object.fromEntries(given.map(([name, value]) => [name, fieldOf(value)]));
}
