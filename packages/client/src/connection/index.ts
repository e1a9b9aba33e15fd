// Finding a server and talking to it, from Node.
export * from './client.ts';
export { Unavailable } from './faults.ts';
export * from './local-servers.ts';
export * from './state-folder.ts';
export * from './target.ts';
export * from './transport.ts';
