import { type Args, messages, type Result } from '../../../generated/specs/get_toc.ts';
import { placeLabel } from '../../law/address/label.ts';
import { isArticle, unitsByProvision } from '../../law/contents.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { pageOfList } from '../../runtime/pager/pages.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { findAmendTitles } from './amend-titles.ts';
import { type DivisionQuery, findDivision } from './divisions.ts';
import { sectionsOf, treesOf, withParents } from './toc-page.ts';
import { appendixTocRows, outlineRows, supplRow, type TocRow } from './toc-rows.ts';

type Options = Pick<Args, 'depth' | 'suppl' | 'with_amend_titles' | 'format'>;

/** One page of a law's contents, or of the subtree at `path`. */
export async function contentsReply(
  call: Call,
  law: OpenedLaw,
  options: Options,
  path?: DivisionQuery,
): Promise<Result> {
  const { statute } = law;
  const { format, depth = Number.POSITIVE_INFINITY } = options;
  const mode = path ? 'none' : options.suppl;
  const [main = [], ...suppls] = unitsByProvision(statute);
  const subtree = path && findDivision(call, law, path);
  const counts = { count: suppls.length, articles: suppls.flat().filter(isArticle).length };
  const titles = options.with_amend_titles && mode !== 'none' ? await findAmendTitles(call, law) : undefined;

  const mainRows = outlineRows(subtree?.units ?? main, { skip: subtree ? subtree.headings.length - 1 : 0, depth });
  const supplRows = (mode === 'none' ? [] : statute.provisions.slice(1)).flatMap((provision) => {
    const units = suppls[provision.index - 1] ?? [];
    const row = supplRow(provision, units, titles?.byProvision.get(provision.index));
    return mode === 'full' ? [row, ...outlineRows(units, { skip: 0, depth }, row)] : row;
  });
  const appendices = path ? [] : [main, ...(mode === 'none' ? [] : suppls)].flatMap(appendixTocRows);

  const unnumbered = path ? [] : main.filter(({ kind }) => ['enactment', 'preamble', 'paragraphs'].includes(kind));
  const opening = unnumbered.map(
    (unit) => placeLabel(unit) + (unit.kind === 'paragraphs' ? ` — ${messages.paragraphsOnly()}` : ''),
  );
  const supplNote = { list: messages.supplListed, full: messages.supplInFull, none: messages.supplLeftOut }[mode](
    counts,
  );
  const meta = metaOf(law);
  const about = {
    front_matter: unnumbered.filter(({ kind }) => kind !== 'paragraphs').map((unit) => placeLabel(unit)),
    paragraph_only: unnumbered.some(({ kind }) => kind === 'paragraphs') && !main.some(isArticle),
    suppl: {
      mode,
      count: counts.count,
      article_count: counts.articles,
      ...(counts.count > 0 && { note: supplNote + (titles?.note ?? '') }),
      ...(titles?.summary && { amend_law_titles: titles.summary }),
      ...(supplRows.some(isPruned) && { pruned: true }),
    },
    meta,
    notices: law.notices,
  };
  const isCutByDepth = mainRows.some(isPruned);
  const overview =
    mainRows.some((row) => row.parent) && !options.depth
      ? [
          onSameLaw(call, 'get_toc', messages.overview(), {
            path: (call.args as Partial<Args>).path,
            depth: 2,
            suppl: 'none',
          }),
        ]
      : [];

  return pageOfList(call, [...mainRows, ...supplRows, ...appendices], (shown, { number, next }): Result => {
    const rows = withParents(shown);
    const note = next ? messages.cutBySize(next) : isCutByDepth && messages.cutByDepth({ depth });
    const markdown = [
      messages.heading({ title: escapeMarkdown(meta.title) }),
      ...sectionsOf(rows, number > 1 ? [] : opening, supplRows.length > 0 ? messages.supplHeading(counts) : undefined),
      ...(note ? [note] : []),
      footerOf(meta),
    ].join('\n\n');
    return {
      markdown: format === 'tree' ? '' : markdown,
      ...treesOf(format === 'markdown' ? [] : rows),
      ...about,
      node_count: rows.filter(({ section }) => section === 'main').length,
      truncated: next !== undefined || isCutByDepth,
      truncated_by: next ? 'size' : isCutByDepth ? 'depth' : null,
      ...(next && { next_actions: [sameCall(call, messages.nextPage(), next), ...overview] }),
    };
  });
}

const isPruned = (row: TocRow): boolean => 'node' in row && row.node.pruned !== undefined;
