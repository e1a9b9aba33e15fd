import type { OpenAPIHono } from '@hono/zod-openapi';
import {
  BanEffect,
  DeviceCode,
  DeviceLink,
  EnteredCode,
  Label,
  Leaderboard,
  LinkPreview,
  Profile,
  ProfileChanges,
  Ranking,
  Refusal,
} from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import { limitHourly } from '../api/hourly-limit.ts';
import { setBan } from './ban.ts';
import { banEffect } from './ban-effect.ts';
import { forgetHost } from './forget.ts';
import { issueLinkCode, linkByCode, previewLink } from './join-devices.ts';
import { changeProfile, readProfile, removeName, removeTeam } from './profile.ts';
import { Standings } from './standings.ts';

const Ban = z.strictObject({ banned: z.boolean() });
/** The number of owners that lost the name. */
const Removal = z.object({ removed: z.int() });
const params = z.object({ id: Count });
const smallBody = limitBody(() => 2048);

const noGuests: MiddlewareHandler<Env> = (c, next) => {
  if (!c.var.peer) return next();
  throw new Refusal('A lent host has its profile on its own server.', 'forbidden');
};

export function ownerRoutes(): OpenAPIHono<Env> {
  const standings = new Standings();
  const limitChanges = limitHourly('changes to profiles', 'profileChangesPerHour');
  const limitGuesses = limitHourly('wrong link codes', 'wrongLinkCodesPerHour', 'failed');

  async function profileOf({ var: { backend, hostId } }: Context<Env>): Promise<Profile> {
    const profile = await readProfile(backend, hostId);
    const places = await standings.placesOf(backend, profile);
    return { ...profile, places, rankedTeam: await standings.teamOf(backend, profile) };
  }

  /** The administrator's changes are rare, and show at once. */
  async function relisted<T>(change: Promise<T>): Promise<T> {
    const outcome = await change;
    standings.outdate();
    return outcome;
  }

  return routes()
    .openapi(
      route('anyone', {
        operationId: 'getLeaderboard',
        method: 'get',
        path: '/leaderboard',
        summary: 'List the named volunteers and the teams with the most credit',
        request: {
          query: z.object({
            by: Ranking.default('dailyCredit'),
            limit: Count.pipe(z.int().min(1).max(100)).default(10),
          }),
        },
        responses: jsonReply(Leaderboard),
      }),
      async (c) => {
        const { by, limit } = c.req.valid('query');
        return c.json(await standings.top(c.var.backend, by, limit), 200);
      },
    )
    .openapi(
      route('host', {
        operationId: 'getProfile',
        method: 'get',
        path: '/host/profile',
        summary: "Read its owner's credit, name and team",
        middleware: [noGuests],
        responses: jsonReply(Profile),
      }),
      async (c) => c.json(await profileOf(c), 200),
    )
    .openapi(
      route('host', {
        operationId: 'changeProfile',
        method: 'patch',
        path: '/host/profile',
        summary: "Change its owner's name or team, or remove one with null",
        middleware: [noGuests, limitChanges, smallBody],
        request: jsonBody(ProfileChanges),
        responses: jsonReply(Profile),
      }),
      async (c) => {
        await changeProfile(c.var.backend, c.var.hostId, c.req.valid('json'));
        standings.noteChange();
        return c.json(await profileOf(c), 200);
      },
    )
    .openapi(
      route('host', {
        operationId: 'createLinkCode',
        method: 'post',
        path: '/host/link-code',
        summary: 'Get a code with which another host can join its owner, once',
        middleware: [noGuests, limitChanges],
        responses: jsonReply(DeviceCode, 201),
      }),
      async (c) => c.json(await issueLinkCode(c.var.backend, c.var.hostId), 201),
    )
    .openapi(
      route('host', {
        operationId: 'previewLink',
        method: 'post',
        path: '/host/link-preview',
        summary: 'Read the name and team that linking would leave, without using up the code',
        middleware: [noGuests, limitGuesses, smallBody],
        request: jsonBody(EnteredCode),
        responses: jsonReply(LinkPreview),
      }),
      async (c) =>
        c.json(await previewLink(c.var.backend, c.var.hostId, c.req.valid('json').code), 200),
    )
    .openapi(
      route('host', {
        operationId: 'linkHost',
        method: 'post',
        path: '/host/link',
        summary: 'Join the owner that a link code belongs to',
        middleware: [noGuests, limitGuesses, smallBody],
        request: jsonBody(DeviceLink),
        responses: jsonReply(Profile),
      }),
      async (c) => {
        await linkByCode(c.var.backend, c.var.hostId, c.req.valid('json'));
        standings.noteChange();
        return c.json(await profileOf(c), 200);
      },
    )
    .openapi(
      route('host', {
        operationId: 'forgetHost',
        method: 'delete',
        path: '/host',
        summary: "Forget this host's identity, and with an owner's last host its name and team",
        middleware: [noGuests],
        responses: { 204: { description: 'Its results stay, and its token no longer works' } },
      }),
      async (c) => {
        await forgetHost(c.var.backend, c.var.hostId);
        standings.noteChange();
        return c.body(null, 204);
      },
    )
    .openapi(
      route('administrator', {
        operationId: 'getBanEffect',
        method: 'get',
        path: '/owners/{id}/ban',
        summary: 'What banning an owner would do: its hosts, and the rows that rest on it by bag',
        request: { params },
        responses: jsonReply(BanEffect),
      }),
      async (c) => c.json(await banEffect(c.var.backend, c.req.valid('param').id), 200),
    )
    .openapi(
      route('administrator', {
        operationId: 'setBan',
        method: 'put',
        path: '/owners/{id}/ban',
        summary: 'Ban an owner and recall the rows that rest on it, or lift the ban',
        middleware: [smallBody],
        request: { params, ...jsonBody(Ban) },
        responses: jsonReply(Ban),
      }),
      async (c) => {
        await relisted(setBan(c.var.backend, c.req.valid('param').id, c.req.valid('json').banned));
        return c.json(c.req.valid('json'), 200);
      },
    )
    .openapi(
      route('administrator', {
        operationId: 'removeOwnerName',
        method: 'delete',
        path: '/owners/{id}/name',
        summary: "Remove an owner's name",
        request: { params },
        responses: jsonReply(Removal),
      }),
      async (c) => c.json(await relisted(removeName(c.var.backend, c.req.valid('param').id)), 200),
    )
    .openapi(
      route('administrator', {
        operationId: 'dissolveTeam',
        method: 'delete',
        path: '/teams',
        summary: 'Dissolve a team',
        request: { query: z.object({ name: Label }) },
        responses: jsonReply(Removal),
      }),
      async (c) =>
        c.json(await relisted(removeTeam(c.var.backend, c.req.valid('query').name)), 200),
    );
}
