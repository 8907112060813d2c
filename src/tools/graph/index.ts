import type { Handlers } from '../handler.ts';
import { getCitingProvisions } from './get-citing-provisions.ts';

export const graphTools = { get_citing_provisions: getCitingProvisions } satisfies Partial<Handlers>;
