import { z } from 'zod';
import { Label, matching } from './common.ts';

/** A share of the hosts, relative to the tickets of the other bags or projects that have work. */
export const Tickets = z.number().min(0.01).max(1_000_000);

/** A project's name in addresses and commands. */
export const Slug = z
  .string()
  .regex(
    /^[a-z][a-z0-9-]{0,39}$/,
    'expected up to 40 small letters, digits and dashes, from a letter',
  );

const Prose = z
  .string()
  .max(4_000)
  .check(matching(/^(?:[\n\r\t]|[^\p{Cc}\p{Cs}])*$/u, 'must not hold control characters'));

/** An origin. Few characters are allowed, since it goes into a Content-Security-Policy unescaped. */
export const EmbedSite = z
  .string()
  .trim()
  .toLowerCase()
  .max(100)
  .regex(
    /^https?:\/\/[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?\/?$/,
    'expected a site such as https://lab.example.org, with no path and no wildcard',
  )
  .overwrite((site) => site.replace(/\/$/, ''));

const settings = {
  name: Label,
  /** What the science is. Shown to volunteers, as plain text. */
  description: Prose,
  /** What the volunteers' work has found. Shown to them, as plain text. */
  findings: Prose,
  /** Who runs it. */
  runBy: Prose.max(200),
  tickets: Tickets,
  /** The sites that may frame its embed. All of them must fit in a header that a proxy accepts. */
  embedSites: z.array(EmbedSite).max(20),
};

export const ProjectChanges = z.strictObject({ slug: Slug, ...settings }).partial();
export type ProjectChanges = z.infer<typeof ProjectChanges>;

export const NewProject = ProjectChanges.extend({ slug: Slug });
export type NewProject = z.infer<typeof NewProject>;

export const ProjectStatus = z.object({
  slug: Slug,
  ...settings,
  runningBags: z.int(),
  /** The part of all present cores that its bags have now. */
  share: z.number(),
  /** Time on cores, over all of its bags, deleted ones too. */
  computeSeconds: z.number(),
});
export type ProjectStatus = z.infer<typeof ProjectStatus>;

/** What would go with a project. */
export const ProjectContents = z.object({
  /** With the deleted bags that could still be brought back. */
  bags: z.int(),
  results: z.int(),
  members: z.int(),
  /** The server's front page shows this project. */
  isFirst: z.boolean(),
  /** Why the project cannot be deleted now. */
  obstacle: z.string().nullable(),
});
export type ProjectContents = z.infer<typeof ProjectContents>;

export const BagChanges = z.strictObject({ name: Label, tickets: Tickets }).partial();
export type BagChanges = z.infer<typeof BagChanges>;
