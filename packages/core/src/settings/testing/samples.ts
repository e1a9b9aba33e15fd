import { POLICY_OF_CLASS } from '../../protocol/deadlines.ts';

/** A value of each setting that is not its default. The tests of every surface send them all. */
export const SAMPLES = {
  name: 'Sample',
  project: 'second',
  tickets: 3,
  policy: POLICY_OF_CLASS.urgent,
  budget: 2.5,
  deadline: 7200,
  serviceClass: 'urgent',
  verify: 'quorum:3',
  errorTarget: 0.001,
  tolerance: 0.25,
  ignore: ['output.a', 'output.b'],
  until: 'found',
  timeoutSeconds: 90,
  maxSeconds: 600,
  seed: 42,
  clock: '2031-03-04T09:00:00Z',
  fileColumns: ['picture'],
  args: '--picture {picture}',
  env: 'MODE=fast',
  stdin: '{picture}',
  stdout: 'out.txt',
  okExit: '0,10',
  checkpoints: false,
  atHome: true,
  webgpu: true,
  memoryMib: 512,
} as const;

/** The samples as a person types them. */
export const TYPED = { ...SAMPLES, deadline: '2h' };

/** `(module (memory (export "memory") 1) (func (export "_start")))`, since only a command takes `args`. */
export const EMPTY_COMMAND = Buffer.from(
  '0061736d01000000010401600000030201000503010001071302066d656d6f72790200065f737461727400000a040102000b',
  'hex',
);
