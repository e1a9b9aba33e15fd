import { z } from 'zod';

export const NewWebhook = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'expected an http or https address' }).max(2000),
  /** A running bag has stalled after this long with no progress. */
  stallMinutes: z.number().min(0.1).max(100_000).default(60),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const WebhookStatus = z.object({
  url: z.string().nullable(),
  stallMinutes: z.number().nullable(),
  /** Why the latest message did not arrive. It is sent again until it does. */
  fault: z.string().nullable(),
});
export type WebhookStatus = z.infer<typeof WebhookStatus>;
