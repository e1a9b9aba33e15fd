// The first four tables are better-auth's, in the shape that it asks for.
import { boolean, doublePrecision, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

const ZONED = { withTimezone: true };
const record = {
  id: text().primaryKey(),
  createdAt: timestamp(ZONED).notNull(),
  updatedAt: timestamp(ZONED).notNull(),
};

export const users = pgTable('users', {
  ...record,
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull(),
  image: text(),
});

export const sessions = pgTable('sessions', {
  ...record,
  userId: text()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  /** Useless without its signature, whose key is not in the database. */
  token: text().notNull().unique(),
  expiresAt: timestamp(ZONED).notNull(),
  ipAddress: text(),
  userAgent: text(),
});

export const credentials = pgTable('credentials', {
  ...record,
  userId: text()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  accountId: text().notNull(),
  providerId: text().notNull(),
  /** Its scrypt hash. */
  password: text(),
  accessToken: text(),
  refreshToken: text(),
  idToken: text(),
  accessTokenExpiresAt: timestamp(ZONED),
  refreshTokenExpiresAt: timestamp(ZONED),
  scope: text(),
});

export const verifications = pgTable('verifications', {
  ...record,
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: timestamp(ZONED).notNull(),
});

export const apiTokens = pgTable('api_tokens', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  userId: text()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  hash: text().notNull().unique(),
  createdAt: doublePrecision().notNull(),
  usedAt: doublePrecision(),
});

/** The browsers that were signed in with a personal token, by the hash of their cookie. */
export const tokenSessions = pgTable('token_sessions', {
  hash: text().primaryKey(),
  tokenId: integer()
    .notNull()
    .references(() => apiTokens.id, { onDelete: 'cascade' }),
  expiresAt: doublePrecision().notNull(),
});
