import type { Heading, Provision, Statute } from '../../law/statute.ts';
import { element, type LawNode } from '../../law/tree.ts';

/** Joins units into a `Law` element again, for today's code to cut anew. It lacks the printed contents (TOC). */
export function lawTree(statute: Statute): LawNode {
  const body = element('LawBody', element('LawTitle', statute.title));
  const provisions = statute.provisions.map(provisionElement);
  const divisions = new Map<Heading, LawNode>();
  let placed = 0;
  const placeProvisions = (count: number): void => {
    for (; placed < count; placed++) body.children.push(provisions[placed] as LawNode);
  };

  for (const unit of statute.units) {
    const node = statute.node(unit);
    const isOutside =
      unit.kind === 'enactment' || unit.kind === 'preamble' || (unit.kind === 'appendix' && !unit.provision);
    if (!isOutside) placeProvisions(unit.provision + 1);
    let parent = isOutside ? body : (provisions[unit.provision] as LawNode);
    // The node of an empty division is that division itself.
    for (const heading of unit.kind === 'heading' ? unit.headings.slice(0, -1) : unit.headings) {
      let division = divisions.get(heading);
      if (!division || division !== parent.children.at(-1)) {
        division = {
          ...element(heading.tag, element(`${heading.tag}Title`, heading.title)),
          attr: { Num: heading.num },
        };
        divisions.set(heading, division);
        parent.children.push(division);
      }
      parent = division;
    }
    const hasMadeParent = unit.kind === 'paragraphs' || unit.kind === 'enactment';
    for (const child of hasMadeParent ? node.children : [node]) parent.children.push(child);
  }
  placeProvisions(provisions.length);
  return element('Law', element('LawNum', statute.lawNum), body);
}

function provisionElement({ index, label, amendLawNum, extract }: Provision): LawNode {
  if (index === 0) return element('MainProvision');
  const attr = { ...(amendLawNum && { AmendLawNum: amendLawNum }), ...(extract && { Extract: 'true' }) };
  return { ...element('SupplProvision', element('SupplProvisionLabel', label)), attr };
}
