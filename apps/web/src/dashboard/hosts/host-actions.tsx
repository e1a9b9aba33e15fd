import { describeBan, type HostStatus, type Session } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';

interface Action {
  key: string;
  label: string;
  /** What it does, or what it does it to. */
  text: ReactNode;
  /** Asked first, of one that cannot simply be undone. */
  question?: string;
  call(): Promise<unknown>;
}

function trust(host: HostStatus, project?: { slug: string; name: string }): Action {
  const granted = project ? host.vouchedIn.includes(project.slug) : host.vouched;
  const where = project?.name ?? 'every project';
  const change = { id: host.id, body: { trusted: !granted } };
  return {
    key: `trust ${project?.slug ?? ''}`,
    label: granted ? 'Stop trusting' : 'Trust',
    text: granted
      ? `Its results are accepted in ${where} with no second vote.`
      : `Accept its results in ${where} with no second vote.`,
    question: granted
      ? undefined
      : `Trust host ${host.id}? Its results in ${where} will never be checked, so be sure whose it is.`,
    call: () =>
      project
        ? api.setHostTrustInProject({ ...change, slug: project.slug })
        : api.setHostTrust(change),
  };
}

/** The question is put only once the server has counted what the ban would reach. */
async function askAndBan(id: number): Promise<void> {
  const effect = describeBan(await api.getBanEffect({ id }));
  if (confirm([`Ban owner ${id}?`, ...effect].join('\n')))
    await api.setBan({ id, body: { banned: true } });
}

function moderation({ owner: { id, name, team, standing } }: HostStatus): Action[] {
  const banned = standing === 'banned';
  const actions: Action[] = [
    {
      key: 'ban',
      label: banned ? 'Lift ban' : 'Ban',
      text: banned
        ? 'Its owner gets no work, on any linked device, and cannot be trusted.'
        : 'Stop all of its owner’s devices. You are first shown which rows would run again.',
      call: () => (banned ? api.setBan({ id, body: { banned: false } }) : askAndBan(id)),
    },
  ];
  if (name) {
    actions.push({
      key: 'name',
      label: 'Remove name',
      text: (
        <>
          Everyone sees the name “<bdi>{name}</bdi>”.
        </>
      ),
      question: `Remove the name “${name}”? Its owner keeps its credit.`,
      call: () => api.removeOwnerName({ id }),
    });
  }
  if (team) {
    actions.push({
      key: 'team',
      label: 'Dissolve team',
      text: (
        <>
          Everyone sees the team “<bdi>{team}</bdi>”.
        </>
      ),
      question: `Dissolve “${team}”? All its members leave it, and keep their credit.`,
      call: () => api.dissolveTeam({ name: team }),
    });
  }
  return actions;
}

/** With no account, the caller is the administrator. */
export function HostActions({
  host,
  account,
}: {
  host: HostStatus;
  account: Session['account'];
}): ReactNode {
  const change = useChange();
  const owned = account?.projects.filter(({ role }) => role === 'owner');
  const trusts = owned
    ? owned.map((project) => trust(host, project))
    : [trust(host), ...host.vouchedIn.map((slug) => trust(host, { slug, name: slug }))];
  const mayBeTrusted = !host.guest && host.owner.standing !== 'banned';
  const actions = [...(mayBeTrusted ? trusts : []), ...(account ? [] : moderation(host))];
  return (
    <>
      <ul className="host-actions">
        {actions.map(({ key, label, text, question, call }) => (
          <li key={key} className="spread">
            <p className="soft">{text}</p>
            <button
              type="button"
              className={label === 'Ban' ? 'button danger' : 'button'}
              disabled={change.isPending}
              onClick={() => (!question || confirm(question)) && change.mutate(call)}
            >
              {label}
            </button>
          </li>
        ))}
      </ul>
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
      {account && (
        <p className="soft">
          A project’s owners can trust a host. Hosts serve every project, so only the administrator
          can ban one or remove a name.
        </p>
      )}
    </>
  );
}
