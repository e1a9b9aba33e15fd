import type { AccountStatus, Invitation, Member, TokenStatus } from '@tabgrid/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useRead } from '../api/queries.ts';

const EVERY_MS = 5_000;

export function useMembers(slug: string): UseQueryResult<Member[]> {
  return useRead('listMembers', { slug }, EVERY_MS);
}

export function useInvitations(slug: string): UseQueryResult<Invitation[]> {
  return useRead('listInvitations', { slug }, EVERY_MS);
}

export function useTokens(): UseQueryResult<TokenStatus[]> {
  return useRead('listTokens', {}, EVERY_MS);
}

export function useAccounts(): UseQueryResult<AccountStatus[]> {
  return useRead('listAccounts', {}, EVERY_MS);
}
