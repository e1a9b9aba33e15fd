// Settings in the API's requests. They are top-level fields, except those nested in `requires`.
import { z } from 'zod';
import {
  type BagSettings,
  type Declared,
  describeSetting,
  pickSettings,
  SETTING_NAMES,
  type SettingName,
  type SettingsWith,
  settingNamed,
} from './names.ts';

type Need = SettingsWith<{ stored: 'requires' }>;

const isNeed = (name: SettingName): boolean => settingNamed(name).stored === 'requires';

type WithDefaults<Names extends SettingName> = {
  [Name in Names]: Declared[Name] extends { default: unknown }
    ? z.ZodDefault<Declared[Name]['value']>
    : z.ZodOptional<Declared[Name]['value']>;
};
type AllOptional<Names extends SettingName> = {
  [Name in Names]: z.ZodOptional<Declared[Name]['value']>;
};

function fieldsOf(
  names: readonly SettingName[],
  fieldOf: (name: SettingName) => z.ZodType,
): { direct: z.ZodRawShape; requires: z.ZodObject } {
  const shapeOf = (some: SettingName[]): z.ZodRawShape =>
    Object.fromEntries(some.map((name) => [name, fieldOf(name)]));
  return {
    direct: shapeOf(names.filter((name) => !isNeed(name))),
    requires: z.strictObject(shapeOf(names.filter(isNeed))),
  };
}

type DefaultFields<Names extends SettingName> = WithDefaults<Exclude<Names, Need>> & {
  requires: z.ZodPrefault<z.ZodObject<WithDefaults<Names & Need>, z.core.$strict>>;
};

/** The fields of a request in which a setting that is left out takes its default. */
export function fieldsWithDefaults<Names extends SettingName>(
  names: readonly Names[],
): DefaultFields<Names> {
  const { direct, requires } = fieldsOf(names, (name) => {
    const setting = settingNamed(name);
    const { value } = setting;
    const field = 'default' in setting ? value.default(setting.default) : value.optional();
    return field.describe(describeSetting(setting));
  });
  return { ...direct, requires: requires.prefault({}) } as unknown as DefaultFields<Names>;
}

type ChangeFields<Names extends SettingName> = AllOptional<Exclude<Names, Need>> & {
  requires: z.ZodOptional<z.ZodObject<AllOptional<Names & Need>, z.core.$strict>>;
};

/** The fields of a request in which a setting that is left out stays as it was. */
export function fieldsOfChanges<Names extends SettingName>(
  names: readonly Names[],
): ChangeFields<Names> {
  const { direct, requires } = fieldsOf(names, (name) => {
    const { value, help } = settingNamed(name);
    return value.optional().describe(help);
  });
  return { ...direct, requires: requires.optional() } as unknown as ChangeFields<Names>;
}

/** `BagSettings` as a schema. It refuses an unknown name, which would otherwise be ignored. */
export const GivenSettings = z.strictObject(
  Object.fromEntries(
    SETTING_NAMES.map((name) => {
      const setting = settingNamed(name);
      return [name, setting.value.optional().describe(describeSetting(setting))];
    }),
  ) as unknown as AllOptional<SettingName>,
);

export type RequestSettings = Omit<BagSettings, Need> & { requires?: Pick<BagSettings, Need> };

export function toRequest(settings: BagSettings): RequestSettings {
  const direct = SETTING_NAMES.filter((name) => !isNeed(name));
  const requires = pickSettings(settings, SETTING_NAMES.filter(isNeed));
  const hasNeeds = Object.keys(requires).length > 0;
  return { ...pickSettings(settings, direct), ...(hasNeeds && { requires }) };
}

export function fromRequest({ requires, ...direct }: RequestSettings): BagSettings {
  return pickSettings({ ...direct, ...requires });
}
