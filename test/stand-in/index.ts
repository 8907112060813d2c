export { loadFixtures } from '../fixtures/load.ts';
export { bulkZip } from './bulk.ts';
export type { Change } from './changes.ts';
export type { Fault } from './faults.ts';
export type { Law } from './model.ts';
export { type StandIn, startStandIn } from './server.ts';
export { lawsInZips } from './zip.ts';
