import { z } from 'zod';
import { RUNTIMES } from '../hosts/runtimes.ts';
import { MAX_QUERY_HASHES, MAX_RESULT_FILES } from './bounds.ts';

/**
 * A list that is read only as far as its first bad item. Zod describes every fault that it finds,
 * which takes seconds for a very long list, or for many lists within a list.
 */
export function longList<Item extends z.ZodType>(
  item: Item,
  max: number,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  const cutAtFault = (list: z.input<Item>[]): unknown => {
    if (!Array.isArray(list) || list.length > max) return list;
    const at = list.findIndex((each) => !item.safeParse(each).success);
    return at < 0 ? list : list.slice(0, at + 1);
  };
  return z.preprocess(cutAtFault, z.array(item).max(max));
}

export const Hash = z.string().regex(/^[0-9a-f]{64}$/, 'expected a SHA-256 hash in lower-case hex');

/**
 * A check for a pattern with Unicode classes. Unlike `regex`, it stays out of the OpenAPI document,
 * whose readers may not know those classes.
 */
export function matching(pattern: RegExp, message: string): z.core.$ZodCheck<string> {
  return z.refine<string>((text) => pattern.test(text), message);
}

/** A name shown to people. Postgres cannot store NUL, and terminals obey other control codes. */
export const Label = z
  .string()
  .min(1)
  .max(200)
  .check(matching(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters'));

export const FileRef = z.object({ name: Label, hash: Hash });
export type FileRef = z.infer<typeof FileRef>;

export const SizedFile = FileRef.extend({ sizeBytes: z.int().min(0) });
export type SizedFile = z.infer<typeof SizedFile>;

export const MissingFiles = z.object({
  missing: z.array(Hash).max(Math.max(MAX_QUERY_HASHES, MAX_RESULT_FILES)),
});
export type MissingFiles = z.infer<typeof MissingFiles>;

/** What a bag's tasks need, or what a host lends. The memory is for one task. */
export const Equipment = z.strictObject({
  webgpu: z.boolean().default(false),
  memoryMib: z.int().min(0).max(1_048_576).default(0),
});
export type Equipment = z.infer<typeof Equipment>;

/** `Equipment` in a reply, where no field is left out. */
export const KnownEquipment = z.object({ webgpu: z.boolean(), memoryMib: z.int() });

export const RuntimeList = z.array(z.enum(RUNTIMES)).max(RUNTIMES.length);

/** What the server knows of a host. `outdated`: its page is from version 1, and must be reloaded. */
export const Abilities = KnownEquipment.extend({
  cannotRun: RuntimeList.optional(),
  outdated: z.boolean().optional(),
});
export type Abilities = z.infer<typeof Abilities>;

/** From the task at `index` on, clocks start at consecutive seconds since 1970. */
export const ClockRun = z.object({ index: z.int(), seconds: z.int() });
export type ClockRun = z.infer<typeof ClockRun>;

export const TaskError = z.object({
  message: z.string().max(4_000),
  stack: z.string().max(16_000).optional(),
});
export type TaskError = z.infer<typeof TaskError>;

/** `path` leads to the field, by keys and indexes. */
export const FieldFault = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  message: z.string(),
});
export type FieldFault = z.infer<typeof FieldFault>;

/** The body of every reply that is not a success. */
export const Problem = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    /** For a request of the wrong shape: what the message says, field by field. */
    faults: z.array(FieldFault).optional(),
  }),
});
export type Problem = z.infer<typeof Problem>;
