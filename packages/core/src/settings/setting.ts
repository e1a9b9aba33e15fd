import type { z } from 'zod';

/** A column that holds a setting under another name, or in another unit. */
export interface Conversion<Value, Cell> {
  column: string;
  write(value: Value): Cell;
  read(cell: Cell): Value;
}

/** One entry of `BAG_SETTINGS`. Its key there is its name in the API, the library and the form. */
export interface Setting {
  value: z.ZodType;
  /** The value of a bag that is not given one. */
  default?: unknown;
  /** Where there is no fixed default: what such a bag gets, in words. */
  otherwise?: string;
  /** As commander spells it, such as `--timeout <seconds>`. A boolean's is the form that turns it on. */
  flag: string;
  /** Shown by `--help`, in the OpenAPI document and in the library's types. */
  help: string;
  /** The help of a boolean's `--no-` flag. */
  helpWhenOff?: string;
  /**
   * Where the bag's row holds it. The default is the column of the same name.
   * - `recipe`, `requires`: in that JSON column. A request nests `requires` in the same way.
   * - `resolved`: the server looks something up for it, and stores what it finds.
   */
  stored?: 'recipe' | 'requires' | 'resolved' | Conversion<unknown, unknown>;
  /** A clone can change it only together with this. A clone never changes its project. */
  tiedTo?: 'app' | 'inputs' | 'project';
  /** Which previews of a bag depend on it: the trial of one task, or the estimate of its time. */
  affects?: readonly PreviewKind[];
}

export type PreviewKind = 'trial' | 'estimate';
