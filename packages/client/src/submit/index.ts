// Turning files on the scientist's disk into a bag.
export * from './column-files.ts';
export * from './local-file.ts';
export * from './send.ts';
export * from './submission.ts';
export { hashOf } from './upload-files.ts';
