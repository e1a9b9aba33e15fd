import { expect, test } from 'vitest';
import { SETTING_NAMES, settingNamed } from './names.ts';
import { SAMPLES } from './testing/samples.ts';

test.each(SETTING_NAMES)('%s has a sample that is valid and is not its default', (name) => {
  const setting = settingNamed(name);
  expect(setting.value.parse(SAMPLES[name])).not.toEqual(setting.default);
});
