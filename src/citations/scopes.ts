// Where a definition holds.
import { provisionIndex } from '../law/address/address.ts';
import type { Passage, Position } from '../law/passages.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { covers } from './places.ts';
import { failed, SELF, wholeOf } from './resolve/resolution.ts';
import { UnitReader } from './resolve/unit-reader.ts';
import type { Scope } from './types.ts';

const WHOLE_LAW = /この(?:法律|政令|[省府勅命庁]令|規則|規程)(?![のに])|本[法令]/;
// 以下附則第九条まで runs from the definition to that article.
const UP_TO =
  /以下((?:附則)?(?:第[一二三四五六七八九十百千]+|次)([編章節款目条項号])(?:(?!から|、|及び|並びに).)*まで)/;

/** Reads the words that state a scope: この法律, 以下この章, 次条及び第五条第二項. */
export function scopeOf(statute: Statute, unit: Unit, passage: Passage, words: string): Scope {
  if (/^(?:以下)?(?:この附則|附則)?$/.test(words)) return { words, reach: 'onward', places: [] };
  const reader = new UnitReader(statute, unit, undefined, () => failed('unknown_law'), true);
  // 同項 in a scope leans on the sentence that it stands in.
  if (words.includes('同'))
    reader.read(passage, 0, passage.text.slice(0, passage.text.indexOf(words.split('、')[0] ?? '')), 0);
  const before = reader.citations.length;
  reader.read(passage, 0, words.replace(UP_TO, 'この$2から$1'), 0);
  const citations = reader.finish().slice(before);
  const places = citations.flatMap(({ target, sought, excluded }) => {
    const place = target ?? sought;
    return place?.law.kind === 'self' && !excluded ? [place] : [];
  });
  if (WHOLE_LAW.test(words) || (places.length && /を除き、?$|以下$/.test(words))) {
    const except = /を除/.test(words) ? citations.flatMap(({ target }) => target ?? []) : [];
    return { words, reach: words.endsWith('以下') ? 'onward' : 'law', places: [], except };
  }
  if (places.length) return { words, reach: 'places', places };
  // この表, この様式: no wider than the unit.
  const own = wholeOf(SELF, undefined, unit.provision || undefined);
  if (unit.kind === 'appendix') own.appendix = unit.title || '別表';
  else Object.assign(own, { article: unit.num || undefined, paragraph: passage.paragraph });
  return { words, reach: 'places', places: [own] };
}

/** Whether a scope stated in `home` takes in a place. The main provision's definitions reach its 附則 and appendices. */
export function holdsAt(scope: Scope, home: Unit, unit: Unit, { paragraph, item }: Partial<Position>): boolean {
  const appendix = unit.kind === 'appendix' ? unit.title || '別表' : undefined;
  const place = { article: unit.num || undefined, paragraph, item, appendix };
  const takesIn = (target: Scope['places'][number]): boolean =>
    target.law.kind === 'self' &&
    provisionIndex(target) === unit.provision &&
    (covers(target, place) || (!place.article && !paragraph && !appendix));
  // 以下この編 starts at the definition, not at the head of the 編.
  const startsLater = ({ divisions, ...range }: Scope['places'][number]): boolean =>
    !!divisions && unit.index < home.index && scope.words.includes('以下') && covers(range, { article: home.num });
  if (scope.reach === 'places') return scope.places.some((target) => takesIn(target) && !startsLater(target));
  if (scope.except?.some((target) => takesIn(target) && (paragraph || !target.paragraph))) return false;
  if (home.provision && home.provision !== unit.provision) return false;
  return scope.reach === 'law' || home.index <= unit.index;
}
