// Parsers for the values of flags. They stay light, since every command loads them.
import { ADDRESS_EXPECTED, originIn } from '@tabgrid/client/connection';
import { defaultLimits, faultsIn, type LimitName, type Limits } from '@tabgrid/core';
import { InvalidArgumentError } from 'commander';
import type { ZodNumber, ZodType } from 'zod';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** A number within the bounds that the API sets for it. */
export function decimal(setting: ZodNumber): (text: string) => number {
  const { minValue, maxValue } = setting;
  return (text) => {
    if (text.trim() !== '' && setting.safeParse(Number(text)).success) return Number(text);
    throw new InvalidArgumentError(`Expected a number from ${minValue} to ${maxValue}.`);
  };
}

export function matching<Value>(schema: ZodType<Value>): (text: string) => Value {
  return (text) => {
    const { data, error } = schema.safeParse(text);
    if (!error) return data;
    const fault = faultsIn(error);
    throw new InvalidArgumentError(`${fault.replace(/^./, (first) => first.toUpperCase())}.`);
  };
}

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Expected a number of seconds from 0 to 86400.');
}

const isRate = (value: number): boolean => value >= 1e-9 && value <= 1e18;

export function speeds(text: string): number[] {
  const values = text.split(',').map(Number);
  if (values.every(isRate)) return values;
  throw new InvalidArgumentError('Expected numbers above 0 with commas between, such as 1,1,2.5.');
}

export function bandwidth(text: string): number {
  if (isRate(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected bytes a second, such as 12500000 for 100 Mbit/s.');
}

/** `earlier` is false after the flag's `--no-` form. */
export function repeated(text: string, earlier?: string[] | false): string[] {
  return [...(earlier || []), text];
}

export function limitSetting(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/.exec(text) ?? [];
  if (!Object.hasOwn(defaultLimits, name)) {
    const names = Object.keys(defaultLimits).join(', ');
    throw new InvalidArgumentError(`Expected NAME=VALUE, where NAME is one of ${names}.`);
  }
  return { ...earlier, [name as LimitName]: wholeNumber(1, Number.MAX_SAFE_INTEGER)(value) };
}

export function bagId(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected the number of a bag; `tabgrid status` lists them.');
}

export function serverUrl(text: string): string {
  const origin = originIn(text);
  if (origin) return origin;
  throw new InvalidArgumentError(ADDRESS_EXPECTED);
}
