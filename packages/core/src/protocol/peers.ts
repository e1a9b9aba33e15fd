// What administrators say about peers, and what two peers say to each other beside hosts' requests.
import { z } from 'zod';
import { matching } from './common.ts';

/** With a peer's key as the bearer, this header numbers the lent host that a request is made for. */
export const GUEST_HEADER = 'tabgrid-guest';

export const PeerPolicy = z.enum(['network-of-favors', 'tit-for-tat']);
export type PeerPolicy = z.infer<typeof PeerPolicy>;

export const PeerName = z
  .string()
  .trim()
  .normalize()
  .check(
    matching(
      /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .,'’&()_-]{0,59}$/u,
      'expected up to 60 letters, digits, spaces and plain punctuation, such as "Physics lab"',
    ),
  );

const PeerUrl = z
  .url({
    protocol: /^https?$/,
    error: "expected the peer's volunteer link, such as https://grid.example.org",
  })
  .max(2000);

const PeerKey = z
  .string()
  .trim()
  .regex(/^peer_[\w-]{32}$/, 'expected the whole key that the peer made, which starts with peer_');

const TrialSeconds = z.number().min(0).max(1e9);

export const NewPeer = z.strictObject({
  /** Volunteers see this name. */
  name: PeerName,
  url: PeerUrl,
  /** The key that the peer made for this server. Until it is given, nothing is lent. */
  key: PeerKey.optional(),
  policy: PeerPolicy.default('network-of-favors'),
  /** Under `tit-for-tat`, the work that is lent before any has come back. */
  trialSeconds: TrialSeconds.default(3600),
});
export type NewPeer = z.infer<typeof NewPeer>;

export const PeerChange = z
  .strictObject({ url: PeerUrl, key: PeerKey, policy: PeerPolicy, trialSeconds: TrialSeconds })
  .partial();
export type PeerChange = z.infer<typeof PeerChange>;

/** A key for the peer's administrator. The server keeps only its hash, so it is shown once. */
export const IssuedKey = z.object({ name: z.string(), key: z.string() });
export type IssuedKey = z.infer<typeof IssuedKey>;

/** Work is in seconds on a core of speed 1. */
export const PeerStatus = z.object({
  name: z.string(),
  url: z.string(),
  policy: PeerPolicy,
  trialSeconds: z.number(),
  /** `overdrawn`: under `tit-for-tat`, it is lent nothing until it returns some work. */
  state: z.enum(['needs-key', 'unreachable', 'overdrawn', 'idle', 'wants-hosts']),
  /** Why the peer is unreachable. */
  problem: z.string().optional(),
  /** The work that this server owes the peer. Never below 0. */
  balanceSeconds: z.number(),
  /** Received: the peer's work that this server accepted. Given: what the peer says it accepted. */
  receivedSeconds: z.number(),
  givenSeconds: z.number(),
  /** The work passed to the peer, accepted or not, as the volunteers' own clocks timed it. */
  deliveredSeconds: z.number(),
  /** The peer's hosts that are present here, and this server's hosts that hold the peer's tasks. */
  hostsBorrowed: z.int(),
  hostsLent: z.int(),
});
export type PeerStatus = z.infer<typeof PeerStatus>;

/** All that a borrower tells a lender about itself. */
export const Statement = z.object({
  wantsHosts: z.boolean(),
  /** All of the lender's work that the borrower has accepted. */
  acceptedMs: z.number().min(0).max(1e18),
});
export type Statement = z.infer<typeof Statement>;
