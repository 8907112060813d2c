// What overrides the text that a reader asked for.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages, type NoticeCoverage } from '../../../generated/specs/notices.ts';
import { matterOfDivision } from '../../citations/relations/roles.ts';
import type { Place } from '../../law/address/address.ts';
import { unitAddress } from '../../law/address/address.ts';
import { addressArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { linksTo, searchesOtherLaws } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { citesPlace } from './citing.ts';
import { type OverridingRule, rankRules, tierOf } from './ranking.ts';
import { callToRead, quotation } from './words.ts';

const MAX_NOTICES = 5;
/** Keeps notices from crowding out the text. With the coverage, about 2,500 characters of JSON. */
const NOTICE_CHARS = 2150;
const QUOTE_CHARS = 170;

/** The rules that override these places and still matter, the most pressing first. One that stands in them is left out. */
async function overridingRules(call: Call, law: OpenedLaw, places: readonly Place[]): Promise<OverridingRule[]> {
  const day = law.at ?? call.lawSource.today();
  const shown = new Map(places.map(({ unit, paragraph }) => [unit.index, paragraph]));
  const rules: OverridingRule[] = [];
  for (const place of places) {
    const citings = await linksTo(call, law, { unit: place.unit, day, overridingOnly: true });
    for (const citing of citings.filter(citesPlace(law, place))) {
      const { override, unit, paragraph } = citing.link;
      const isShown = citing.own && shown.has(unit) && (shown.get(unit) ?? paragraph) === paragraph;
      if (override && !isShown) rules.push({ citing, override, place });
    }
  }
  return rankRules(rules, day, law.law.title);
}

export async function overridingNotices(
  call: Call,
  opened: OpenedLaw,
  places: readonly Place[],
  limit = MAX_NOTICES,
): Promise<{ notices: Notice[]; coverage: NoticeCoverage }> {
  const ranked = await overridingRules(call, opened, places);
  const chosen: { rule: OverridingRule; notice: Notice }[] = [];
  let room = NOTICE_CHARS;
  for (const rule of ranked.slice(0, limit)) {
    const notice = noticeOf(rule, opened);
    room -= JSON.stringify(notice).length;
    if (room < 0 && chosen.length > 0) break;
    chosen.push({ rule, notice });
  }
  return {
    notices: chosen.sort((a, b) => tierOf(a.rule) - tierOf(b.rule)).map(({ notice }) => notice),
    coverage: coverageOf(ranked.slice(chosen.length), opened, searchesOtherLaws(call)),
  };
}

function noticeOf({ citing, override, place }: OverridingRule, { at }: OpenedLaw): Notice {
  const { law, own, link } = citing;
  const { unit, passages } = citing.open();
  const passage = passages[link.passage];
  const suppl = override.amendLawNum
    ? messages.amendingSuppl({ amendLawNum: override.amendLawNum })
    : messages.ownSuppl();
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
  const transitional = override.kind === 'cutover' || !!override.amendLawNum;
  const kind = transitional ? 'transitional' : link.relation === 'reread' ? 'reread' : 'override';
  const matter = override.effect === 'overrides' && matterOfDivision(passage?.text ?? '', link);
  return {
    kind,
    message: matter
      ? messages.onMatter({ source: names.source, place: target, matter })
      : messages[override.effect === 'borrows' ? 'borrowed' : kind](names),
    quote: quotation(passage?.text ?? '', link, QUOTE_CHARS),
    call: callToRead(citing, at),
  };
}

function coverageOf(rest: readonly OverridingRule[], { law, at }: OpenedLaw, hasStore: boolean): NoticeCoverage {
  const place = rest.find(({ place }) => place.unit.kind === 'article')?.place;
  const named = place && addressArguments({ ...unitAddress(place.unit), paragraph: place.paragraph });
  const listAll =
    named?.article &&
    nextCall(
      'get_citing_provisions',
      { law_name: law.id, ...named, article: named.article, relation: 'overriding', at },
      messages.listAll(),
    );
  return {
    checked: messages.checkedLaw() + (hasStore ? messages.checkedStore() : ''),
    not_checked: (hasStore ? messages.lawsNotStored() : messages.otherLaws()) + messages.neverChecked(),
    more: rest.length,
    ...(listAll && { call: listAll }),
  };
}
