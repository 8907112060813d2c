import type { Args, Result } from '../../generated/specs/get_citing_provisions.ts';
import { citingProvisions } from '../features/notices/citing.ts';
import { citingPage } from '../features/notices/citing-page.ts';
import { penaltyListing } from '../features/penalties/listing.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import type { Call } from '../runtime/call.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { readLaw } from '../source/read.ts';

export async function getCitingProvisions(args: Args, call: Call): Promise<Result> {
  const ref = await resolveLaw(call, args.law_name, args.at);
  const address = readPlaceArguments(call, args);
  const law = await readLaw(call, ref, args.at);
  const place = locate(call, law, address);
  const found = await citingProvisions(call, law, place);
  const penalties = args.relation === 'penalty' ? await penaltyListing(call, law, place, found) : undefined;
  return citingPage(call, law, place, found, args, penalties);
}
