import type { z } from 'zod';
import { BAG_SETTINGS } from './declaration.ts';
import type { PreviewKind, Setting } from './setting.ts';

export type Declared = typeof BAG_SETTINGS;
export type SettingName = keyof Declared;
export type SettingValue<Name extends SettingName> = z.output<Declared[Name]['value']>;

/** The names of the settings whose entries have these properties. */
export type SettingsWith<Properties> = {
  [Name in SettingName]: Declared[Name] extends Properties ? Name : never;
}[SettingName];

export type SettingsAffecting<Which extends PreviewKind> = {
  [Name in SettingName]: Declared[Name] extends { affects: readonly (infer Each)[] }
    ? Which extends Each
      ? Name
      : never
    : never;
}[SettingName];

/** Settings as a scientist gives them: side by side, and any of them left out. */
export type BagSettings = { [Name in SettingName]?: SettingValue<Name> };

export const SETTING_NAMES = Object.keys(BAG_SETTINGS) as SettingName[];

export function settingNamed(name: SettingName): Setting {
  return BAG_SETTINGS[name];
}

export function settingsAffecting<Which extends PreviewKind>(
  which: Which,
): SettingsAffecting<Which>[] {
  return SETTING_NAMES.filter(
    (name): name is SettingsAffecting<Which> =>
      settingNamed(name).affects?.includes(which) ?? false,
  );
}

type CloneSetting = Exclude<SettingName, SettingsWith<{ tiedTo: 'project' }>>;

/** The settings that a clone can change. */
export const CLONE_SETTINGS = SETTING_NAMES.filter(
  (name): name is CloneSetting => settingNamed(name).tiedTo !== 'project',
);

/** Those of the named settings that `source` has a value for, without its other properties. */
export function pickSettings(
  source: BagSettings,
  names: readonly SettingName[] = SETTING_NAMES,
): BagSettings {
  const given = names.filter((name) => source[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, source[name]]));
}

/** What a bag gets without the setting. Off, zero and an empty list go without saying. */
function defaultText({ default: value, otherwise }: Setting): string | undefined {
  const goesWithoutSaying = !value || Array.isArray(value);
  return goesWithoutSaying ? otherwise : String(value);
}

export function describeSetting(setting: Setting): string {
  const fallback = defaultText(setting);
  return fallback === undefined ? setting.help : `${setting.help} (default: ${fallback})`;
}
