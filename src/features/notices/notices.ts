// What overrides the text that a reader asked for.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages, type NoticeCoverage } from '../../../generated/specs/notices.ts';
import { matterOfDivision } from '../../citations/relations/roles.ts';
import { placeLabel } from '../../law/address/find.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { CitedPlace } from './citing-link.ts';
import { localCitings } from './local.ts';
import { type Rule, rankRules, tierOf } from './notice-choice.ts';
import { chapterOf } from './scanned.ts';
import { placeArguments, quotation, readingCall } from './words.ts';

const MAX_NOTICES = 5;
/** With the coverage, about 2,500 characters of JSON. */
const NOTICE_CHARS = 2150;
const QUOTE_CHARS = 170;

/** Synchronous, and never asks e-Gov. A rule that stands in one of `places` is not repeated. */
export function overridingNotices(
  call: Call,
  reading: OpenedLaw,
  places: readonly CitedPlace[],
): { notices: Notice[]; coverage: NoticeCoverage } {
  const shown = new Map(places.map(({ unit, paragraph }) => [unit.index, paragraph]));
  const rules: Rule[] = [];
  for (const place of places) {
    for (const citing of localCitings(call.lawSource, reading, place, true)) {
      const { force, unit, paragraph } = citing.link;
      const isShown = citing.own && shown.has(unit) && (shown.get(unit) ?? paragraph) === paragraph;
      if (force && !isShown) rules.push({ citing, force, place });
    }
  }
  const ranked = rankRules(rules, reading.at ?? call.lawSource.today(), reading.law.title);

  const chosen: { rule: Rule; notice: Notice }[] = [];
  let room = NOTICE_CHARS;
  for (const rule of ranked.slice(0, MAX_NOTICES)) {
    const notice = noticeOf(rule, reading);
    room -= JSON.stringify(notice).length;
    if (room < 0 && chosen.length > 0) break;
    chosen.push({ rule, notice });
  }
  return {
    notices: chosen.sort((a, b) => tierOf(a.rule) - tierOf(b.rule)).map(({ notice }) => notice),
    coverage: coverageOf(ranked.slice(chosen.length), reading, places, !!call.lawSource.store()),
  };
}

function noticeOf({ citing, force, place }: Rule, { at }: OpenedLaw): Notice {
  const { law, own, link } = citing;
  const { unit, passages } = citing.open();
  const passage = passages[link.passage];
  const suppl = force.amendLawNum ? messages.amendingSuppl({ amendLawNum: force.amendLawNum }) : messages.ownSuppl();
  const inner = placeLabel(
    { ...unit, provision: 0 },
    { paragraph: passages.at(-1)?.paragraph === 1 && unit.num ? undefined : link.paragraph },
  );
  const paragraph = link.target.through ? undefined : link.target.paragraph;
  const target = placeLabel(place.unit, { paragraph, item: paragraph ? link.target.item : undefined });
  const names = {
    source: `${own ? '' : `${law.title} `}${unit.provision ? suppl : ''}${inner}${unit.caption}`,
    target:
      link.target.through || (!link.target.article && link.target.divisions)
        ? messages.among({ place: target })
        : target,
  };
  const transitional = force.kind === 'cutover' || !!force.amendLawNum;
  const kind = transitional ? 'transitional' : link.relation === 'reread' ? 'reread' : 'override';
  const matter = force.effect === 'overrides' && matterOfDivision(passage?.text ?? '', link);
  return {
    kind,
    message: matter
      ? messages.onMatter({ source: names.source, place: target, matter })
      : messages[force.effect === 'borrows' ? 'borrowed' : kind](names),
    quote: quotation(passage?.text ?? '', link, QUOTE_CHARS),
    call: readingCall(law.id, unit, link.paragraph, at),
  };
}

function coverageOf(
  rest: readonly Rule[],
  { law, at, stored }: OpenedLaw,
  places: readonly CitedPlace[],
  hasStore: boolean,
): NoticeCoverage {
  const byChapter = !stored && places.some(({ unit }) => chapterOf(unit));
  const place = rest.find(({ place }) => place.unit.kind === 'article')?.place;
  const example = place && {
    law_name: law.id,
    ...placeArguments(place.unit, place.paragraph),
    relation: 'overriding',
    ...(at && { at }),
  };
  return {
    checked:
      (byChapter ? messages.checkedChapter() : messages.checkedLaw()) + (hasStore ? messages.checkedStore() : ''),
    not_checked:
      (byChapter ? messages.otherChapters() : '') +
      (hasStore ? messages.lawsNotStored() : messages.otherLaws()) +
      messages.neverChecked(),
    more: rest.length,
    ...(example && { call: { action: 'get_citing_provisions', reason: messages.listAll(), example } }),
  };
}
