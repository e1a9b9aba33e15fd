import { expose } from 'comlink';
import { runPolicy } from './run-policy.ts';

const simulator = { runPolicy };

export type Simulator = typeof simulator;

expose(simulator);
