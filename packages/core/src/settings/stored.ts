// Settings in a bag's row. The server adds the columns of those that are `resolved`.
import type { ColumnRules } from '../protocol/reading.ts';
import {
  type BagSettings,
  type Declared,
  SETTING_NAMES,
  type SettingName,
  type SettingsWith,
  type SettingValue,
  settingNamed,
} from './names.ts';

type Values<Names extends SettingName> = {
  [Name in Names & SettingsWith<{ default: unknown }>]: Readonly<SettingValue<Name>>;
} & { [Name in Exclude<Names, SettingsWith<{ default: unknown }>>]?: SettingValue<Name> };

type Converted = SettingsWith<{ stored: object }>;

/** The columns that follow from the declaration. A row that lacks one fails to type-check. */
export type StoredSettings = Values<Exclude<SettingName, SettingsWith<{ stored: unknown }>>> & {
  [Name in Converted as Declared[Name]['stored']['column']]: ReturnType<
    Declared[Name]['stored']['write']
  >;
} & {
  recipe: Recipe;
  requires: Values<SettingsWith<{ stored: 'requires' }>>;
};

type RecipeSetting = SettingsWith<{ stored: 'recipe' }>;
export type Recipe = {
  [Name in RecipeSetting & SettingsWith<{ default: unknown }>]: SettingValue<Name>;
} & Pick<BagSettings, RecipeSetting> &
  ColumnRules;

type Cells = Record<string, unknown>;

/** `settings` must have been given its defaults, as parsing a `NewBag` does. */
export function toColumns(settings: BagSettings): StoredSettings {
  const groups: Record<'recipe' | 'requires', Cells> = { recipe: {}, requires: {} };
  const columns: Cells = { ...groups };
  for (const name of SETTING_NAMES) {
    const { stored } = settingNamed(name);
    if (stored === undefined) columns[name] = settings[name];
    else if (typeof stored === 'object') columns[stored.column] = stored.write(settings[name]);
    else if (stored !== 'resolved') groups[stored][name] = settings[name];
  }
  return columns as StoredSettings;
}

export function fromColumns(row: StoredSettings): BagSettings {
  const columns: Cells = row;
  const settings: Cells = {};
  for (const name of SETTING_NAMES) {
    const { stored } = settingNamed(name);
    if (stored === undefined) settings[name] = columns[name];
    else if (typeof stored === 'object') settings[name] = stored.read(columns[stored.column]);
    else if (stored !== 'resolved') settings[name] = (row[stored] as Cells)[name];
  }
  return settings;
}
