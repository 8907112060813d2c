// The entry of the process or thread in which a server has its store looked after.
import { createLawSource } from '../law-source.ts';
import { upkeep } from './upkeep.ts';

await upkeep(createLawSource({ env: process.env }));
