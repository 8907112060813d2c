import { type Args, errors, type Result } from '../../generated/specs/research_question.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { ResearchLaws } from '../features/research/laws.ts';
import { leadsForPlace, leadsForQuestion } from '../features/research/leads.ts';
import { researchReply } from '../features/research/reply.ts';
import { research } from '../features/research/research.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { readLaw } from '../source/read.ts';
import { EARLIEST_DAY, tooEarly } from '../source/source-errors.ts';

export async function researchQuestion(args: Args, call: Call): Promise<Result> {
  const { terms, article, at } = args;
  const [text = '', law_name] = [args.question?.trim(), args.law_name?.trim()];
  if (article === undefined ? !text : !law_name)
    throw argumentError(article === undefined ? 'question' : 'law_name', errors.startNeeded());
  const address = article === undefined ? undefined : readPlaceArguments(call, { article });
  if (at && at < EARLIEST_DAY) throw tooEarly();
  const day = at ?? call.lawSource.today();
  const laws = new ResearchLaws(call, at);
  const opened = law_name ? await readLaw(call, await resolveLaw(call, law_name, at), at) : undefined;
  if (opened) laws.opened.set(opened.law.id, opened);

  const question = { text, terms, laws: [...(opened ? [opened.law.id] : []), ...(args.laws ?? [])] };
  const leads =
    opened && address
      ? leadsForPlace(opened, locate(call, opened, address), question)
      : await leadsForQuestion(call, laws, question, day);
  return researchReply(call, laws, leads, await research(call, laws, leads, text, day), args);
}
