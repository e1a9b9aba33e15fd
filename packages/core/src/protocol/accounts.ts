import { z } from 'zod';
import { Label } from './common.ts';
import { Role } from './roles.ts';

export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 128;

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('expected an address such as ada@example.org'));

const Secret = z.string().min(1).max(1024);
const NewPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `needs at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH);
const Name = z.string().trim().pipe(Label);

export const SignIn = z.union(
  [z.object({ token: Secret }), z.object({ email: Email, password: Secret })],
  'expected {"token"}, or {"email", "password"} with an address such as ada@example.org',
);
export type SignIn = z.infer<typeof SignIn>;

const Person = z.object({ email: z.string(), name: z.string() });
const Membership = z.object({ slug: z.string(), name: z.string(), role: Role });

export const AccountStatus = Person.extend({ projects: z.array(Membership) });
export type AccountStatus = z.infer<typeof AccountStatus>;

/** A session with no account is the administrator's, who owns every project. */
export const Session = z.object({
  signedIn: z.boolean(),
  account: AccountStatus.optional(),
  /** Only a session that signed in with a password can make tokens or change the password. */
  byPassword: z.boolean().optional(),
});
export type Session = z.infer<typeof Session>;

export const PasswordChange = z.strictObject({ current: Secret, password: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const AccountChanges = z.strictObject({ name: Name });

export const Member = Person.extend({ role: Role });
export type Member = z.infer<typeof Member>;
export const RoleChange = z.strictObject({ role: Role });

export const NewInvitation = z.strictObject({ email: Email, role: Role.default('member') });
export type NewInvitation = z.infer<typeof NewInvitation>;
export const Invitation = z.object({ email: z.string(), role: Role, expiresAt: z.string() });
export type Invitation = z.infer<typeof Invitation>;

/** The code is shown this once. `linkTo` makes the address to send. */
export const IssuedLink = z.object({ code: z.string(), email: z.string(), expiresAt: z.string() });
export type IssuedLink = z.infer<typeof IssuedLink>;

/** The code is in the fragment, which reaches no log and no other site. */
export function linkTo(origin: string, { code }: IssuedLink): string {
  return `${origin}/dashboard/welcome#${code}`;
}

export const LinkCode = z.strictObject({ code: Secret });
/** With no invitation, the link resets the account's password. */
export const LinkOffer = z.object({
  email: z.string(),
  hasAccount: z.boolean(),
  invitation: Membership.optional(),
});
export type LinkOffer = z.infer<typeof LinkOffer>;

/** A new account needs a name and a password. A reset needs a password. Joining needs neither. */
export const LinkUse = LinkCode.extend({ name: Name.optional(), password: NewPassword.optional() });
export type LinkUse = z.infer<typeof LinkUse>;

export const NewToken = z.strictObject({ name: Name });
export const TokenStatus = z.object({
  id: z.int(),
  name: z.string(),
  createdAt: z.string(),
  /** The last use, to the minute. */
  usedAt: z.string().nullable(),
});
export type TokenStatus = z.infer<typeof TokenStatus>;
export const IssuedToken = TokenStatus.extend({ token: z.string() });
export type IssuedToken = z.infer<typeof IssuedToken>;
