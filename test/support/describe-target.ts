import type { Target } from '../../src/citations/types.ts';
import type { Address } from '../../src/law/address/address.ts';

/** A target on one line: 明治二十九年法律第八十九号 96(1)~96(2). */
export function describeTarget(target: Target): string {
  const { law, version, suppl, through, except } = target;
  const name = law.kind === 'other' ? (law.num ?? law.title) : law.kind;
  const place = `${suppl ? `附則${typeof suppl === 'number' ? suppl : ''}:` : ''}${describeAddress(target)}`;
  const range = through ? `~${describeAddress(through)}` : '';
  const excluded = except?.map(
    (one) => ` -${describeAddress(one)}${one.through ? `~${describeAddress(one.through)}` : ''}`,
  );
  return `${name}${version ? `/${version}` : ''} ${place}${range}${excluded?.join('') ?? ''}`.trim();
}

function describeAddress({ divisions = [], appendix, article, paragraph, item, subitems = [] }: Address): string {
  const heading = divisions.map(({ tag, num }) => `${tag}${num}/`).join('');
  const inner = `${paragraph ? `(${paragraph})` : ''}${item ? `#${item}` : ''}${subitems.join('')}`;
  return `${heading}${appendix ?? ''}${article ?? ''}${inner}`;
}
