import type { ScenarioFile } from '@tabgrid/simulator';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { api } from '../api/client.ts';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { readScenario, type Settings } from './experiment.ts';
import { Findings } from './findings.tsx';
import { RunControls } from './run-controls.tsx';
import { PolicyChoice } from './setup/policy-choice.tsx';
import { ScenarioChoice } from './setup/scenario-choice.tsx';
import { examples, type Source, sourceOf } from './setup/sources.ts';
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
  return <Loaded query={query}>{(replay) => <Lab replay={replay} />}</Loaded>;
}

function Lab({ replay }: { replay?: ScenarioFile }): ReactNode {
  const [sources] = useState(() => (replay ? [sourceOf(replay), ...examples] : examples));
  const [text, setText] = useState((sources[0] as Source).text);
  const { scenario, problem } = useMemo(() => readScenario(text), [text]);
  const [settings, setSettings] = useState<Settings>({
    policies: [...new Set([...USUAL_POLICIES, replay?.measured?.policy ?? 'boinc-like'])],
    verify: replay?.measured?.verify ?? 'none',
    handover: true,
    seeds: 3,
  });
  const edit = (change: Partial<Settings>): void => setSettings({ ...settings, ...change });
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
          <ScenarioChoice {...{ sources, text, scenario, problem }} onChange={setText} />
          <PolicyChoice settings={settings} edit={edit} />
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
