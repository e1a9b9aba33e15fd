import { BOINC_LIKE, type ScenarioFile } from '@tabgrid/simulator';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { api } from '../api/client.ts';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { Findings } from './findings.tsx';
import { readScenario } from './read-scenario.ts';
import { RunControls } from './run-controls.tsx';
import { PolicyChoice, policiesFor } from './setup/policy-choice.tsx';
import { ScenarioChoice } from './setup/scenario-choice.tsx';
import { examples, type Source, sourceOf } from './setup/sources.ts';
import { useDraft } from './setup/use-draft.ts';
import { useExperiment } from './use-experiment.ts';
import './lab.css';

const USUAL_POLICIES = ['wqr-psm', 'wqr', 'wq'];

export function LabPage(): ReactNode {
  const [search] = useSearchParams();
  const bag = search.get('bag');
  return (
    <>
      <PageHeading
        title="Lab"
        above={
          bag ? (
            <>
              <Link href="/">Bags</Link> / <Link href={`/bags/${Number(bag)}`}>Bag {bag}</Link>
            </>
          ) : (
            'The real scheduler, on simulated hosts, in this browser'
          )
        }
      />
      {bag ? <Replay key={bag} bagId={Number(bag)} /> : <Lab />}
    </>
  );
}

function Replay({ bagId }: { bagId: number }): ReactNode {
  // Read once for each visit: it is costly, and a new one must not replace what is being edited.
  const query = useQuery({
    queryKey: ['getScenario', { id: bagId }],
    queryFn: () => api.getScenario({ id: bagId }),
    staleTime: 'static',
    gcTime: 0,
  });
  return <Loaded query={query}>{(replay) => <Lab replay={replay} bagId={bagId} />}</Loaded>;
}

function Lab({ replay, bagId }: { replay?: ScenarioFile; bagId?: number }): ReactNode {
  const [sources] = useState(() => (replay ? [sourceOf(replay), ...examples] : examples));
  const first = sources[0] as Source;
  const { draft, isStored, edit } = useDraft(`tabgrid-lab-${bagId ?? 'examples'}`, {
    chosen: first.name,
    settings: {
      policies: [...new Set([...USUAL_POLICIES, replay?.measured?.policy ?? BOINC_LIKE])],
      verify: replay?.measured?.verify ?? 'none',
      handover: true,
      seeds: 3,
    },
  });
  const source =
    draft.chosen === null
      ? undefined
      : (sources.find(({ name }) => name === draft.chosen) ?? first);
  const text = source?.text ?? draft.own ?? '';
  const { scenario, problem } = useMemo(() => readScenario(text), [text]);
  const choices = policiesFor(scenario);
  const isOffered = (policy: string): boolean => choices.some(({ name }) => name === policy);
  const settings = { ...draft.settings, policies: draft.settings.policies.filter(isOffered) };
  const { experiment, run, cancel } = useExperiment();

  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (scenario) void run(scenario, settings);
        }}
      >
        <div className="halves lab-setup">
          <ScenarioChoice
            {...{ sources, source, text, scenario, problem, isStored, edit }}
            hasOwn={draft.own !== undefined}
          />
          <PolicyChoice
            choices={choices}
            settings={settings}
            edit={(change) => edit({ settings: { ...draft.settings, ...change } })}
          />
        </div>
        <RunControls
          ready={scenario !== undefined && settings.policies.length > 0}
          experiment={experiment}
          onCancel={cancel}
        />
      </form>
      {experiment ? (
        <Findings experiment={experiment} />
      ) : (
        <Empty title="Nothing simulated yet">
          Run the simulation to see which policy finishes first, what it wastes, and what every core
          was doing.
        </Empty>
      )}
    </>
  );
}
