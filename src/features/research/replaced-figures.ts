// A paragraph that is quoted but not followed up must not show a figure without the 読み替え that holds for everyone.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { figuresIn } from '../../citations/relations/deciding-words.ts';
import { groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { noticeOf } from '../notices/overriding.ts';
import { rulesOn } from '../notices/rules.ts';
import type { ResearchLaws } from './laws.ts';
import { type Quote, textOfQuote, unitKey } from './quote.ts';
import { naming } from './research.ts';

/** Notices of those rules, by `unitKey`. `quotes` are in the revision that holds. */
export async function replacedFigures(
  call: Call,
  laws: ResearchLaws,
  quotes: readonly Quote[],
): Promise<Map<string, Notice[]>> {
  const notices = new Map<string, Notice[]>();
  const withFigures = quotes.filter((quote) => figuresIn(textOfQuote(quote)).length > 0);
  for (const [key, same] of groupBy(withFigures, unitKey)) {
    const opened = same[0] && laws.opened.get(same[0].law.id);
    if (!opened) continue;
    const { rules, needed } = await rulesOn(
      call,
      opened,
      same.map(({ place }) => place),
    );
    const replacing = rules
      .slice(0, needed)
      .filter(
        ({ citing, appliesTo, term }) => citing?.link.relation === 'reread' && !appliesTo && term.state === 'running',
      );
    notices.set(
      key,
      replacing.map((rule) => naming(opened, noticeOf(rule, opened))),
    );
  }
  return notices;
}
