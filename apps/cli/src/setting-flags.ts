// The flags of a bag's settings, which follow from `BAG_SETTINGS`.
import {
  type BagSettings,
  describeSetting,
  SETTING_NAMES,
  type Setting,
  type SettingName,
  settingNamed,
} from '@tabgrid/core';
import { Option } from 'commander';
import { z } from 'zod';
import { decimal, matching, repeated, wholeNumber } from './flags.ts';
import { budget } from './money-flags.ts';

function valueOption(name: SettingName, help: string): Option {
  const { flag, value } = settingNamed(name);
  if (value instanceof z.ZodArray) return new Option(flag, `${help}; repeat`).argParser(repeated);
  const option = new Option(flag, help);
  if (name === 'project') option.env('TABGRID_PROJECT');
  if (name === 'budget') return option.argParser(budget);
  if (value instanceof z.ZodEnum) return option.choices(value.options.map(String));
  if (!(value instanceof z.ZodNumber)) return option.argParser(matching(value));
  const { format, minValue, maxValue } = value;
  return option.argParser(format ? wholeNumber(minValue ?? 0, maxValue ?? 0) : decimal(value));
}

/** Commander gives a boolean no default when it has both of its flags, so the server's applies. */
function onAndOff({ flag, help, helpWhenOff = `the opposite of ${flag}` }: Setting): Option[] {
  return [new Option(flag, help), new Option(flag.replace('--', '--no-'), helpWhenOff)];
}

const isBoolean = ({ value }: Setting): boolean => value instanceof z.ZodBoolean;

/** For a new bag. The help gives the defaults, and hides a flag that would only repeat one. */
export function newBagOptions(): Option[] {
  return SETTING_NAMES.flatMap((name) => {
    const setting = settingNamed(name);
    if (!isBoolean(setting)) return valueOption(name, describeSetting(setting));
    return onAndOff(setting).map((option) => option.hideHelp(option.negate !== setting.default));
  });
}

/** For a command on an existing bag, where a setting that is not given stays as it was. */
export function changeOptions(names: readonly SettingName[]): Option[] {
  return names.flatMap((name) => {
    const setting = settingNamed(name);
    return isBoolean(setting) ? onAndOff(setting) : valueOption(name, setting.help);
  });
}

/** The settings among parsed flags. Commander names each value after its flag, not its setting. */
export function settingsIn(flags: object): BagSettings {
  const entries = SETTING_NAMES.map((name) => {
    const attribute = new Option(settingNamed(name).flag).attributeName();
    return [name, (flags as Record<string, unknown>)[attribute]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
