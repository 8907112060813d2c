// One citation of a list made wrong, or given its true caption, going by the law's own tree.
import type { Statute } from '../../../../src/law/statute.ts';
import { childrenOf } from '../../../../src/law/tree.ts';
import type { Random } from '../../../../test/support/random.ts';
import type { Reference } from './reference.ts';

export const NUMBER_FAULTS = ['article', 'branch', 'paragraph', 'item'] as const;
export const CAPTION_FAULTS = ['caption of the same law', 'caption of another law'] as const;
export type Injection = (typeof NUMBER_FAULTS | typeof CAPTION_FAULTS)[number] | 'true caption';

/** What to write in place of the reference's numbers. Undefined where this kind does not apply. */
export function injected(
  kind: Injection,
  random: Random,
  cited: Reference,
  written: string,
  statute: Statute,
  other: Statute,
): string | undefined {
  const unit = statute.article(0, cited.article ?? '');
  if (!unit) return undefined;
  const articles = articlesOf(statute);
  const [trunk = '', ...branches] = unit.num.split('_');
  const article = [`第${trunk}条`, ...branches].join('の');
  const paragraphs = childrenOf(statute.node(unit), 'Paragraph');
  const beyond = (nums: (string | undefined)[]): number =>
    Math.max(1, ...nums.flatMap((num) => num?.split(':').map((end) => Number.parseInt(end, 10)) ?? [])) +
    1 +
    random.below(3);
  const wrongCaption = (from: Statute): string | undefined => {
    const captions = articlesOf(from).flatMap(({ caption }) => (caption && caption !== unit.caption ? caption : []));
    return unit.caption && captions.length > 0 ? written + random.pick(captions) : undefined;
  };

  switch (kind) {
    case 'article':
      return `第${beyond(statute.units.map(({ num }) => num || undefined))}条`;
    case 'branch': {
      const siblings = articles.filter(({ num }) => num.startsWith(`${trunk}_`));
      return `第${trunk}条の${beyond(siblings.map(({ num }) => num.replaceAll(`${trunk}_`, '')))}`;
    }
    case 'paragraph':
      return `${article}第${beyond(paragraphs.map(({ attr }) => attr.Num))}項`;
    case 'item': {
      const paragraph = paragraphs.find(({ attr }) => Number(attr.Num) === (cited.paragraph ?? 1));
      return (
        paragraph &&
        `${article}第${paragraph.attr.Num}項第${beyond(childrenOf(paragraph, 'Item').map(({ attr }) => attr.Num))}号`
      );
    }
    case 'caption of the same law':
      return wrongCaption(statute);
    case 'caption of another law':
      return wrongCaption(other);
    case 'true caption':
      return unit.caption ? written + unit.caption : undefined;
  }
}

const articlesOf = ({ units }: Statute) => units.filter(({ kind, provision }) => kind === 'article' && provision === 0);
