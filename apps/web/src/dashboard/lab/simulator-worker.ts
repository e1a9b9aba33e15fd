import { type Scenario, type SimulateOptions, type Simulation, simulate } from '@tabgrid/simulator';
import { expose } from 'comlink';
import { MAX_LANES } from './experiment.ts';

const simulator = {
  simulate(scenario: Scenario, options: SimulateOptions): Simulation {
    const simulation = simulate(scenario, options);
    return { ...simulation, spans: simulation.spans?.filter(({ lane }) => lane < MAX_LANES) };
  },
};

export type Simulator = typeof simulator;

expose(simulator);
