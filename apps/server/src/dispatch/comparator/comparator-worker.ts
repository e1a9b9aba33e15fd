import { parentPort } from 'node:worker_threads';
import { interpret, type Job, newInterpreter } from './interpret.ts';

const interpreter = await newInterpreter();
// The first job compiles the interpreter, which must not count against an app's time.
interpret(interpreter, { code: 'export const compare = () => true;', outputs: ['0', '0'] });
parentPort?.on('message', (job: Job) => parentPort?.postMessage(interpret(interpreter, job)));
parentPort?.postMessage('ready');
