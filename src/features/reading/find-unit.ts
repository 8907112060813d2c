import { errors, messages } from '../../../generated/specs/get_law.ts';
import { appendicesOf, appendixNames, findAppendices } from '../../law/address/appendices.ts';
import { findArticle, findLooseParagraphs, placeLabel, provisionLabel } from '../../law/address/find.ts';
import { isArticle } from '../../law/contents.ts';
import { numArgument, numLabel, spanOf } from '../../law/numbering.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import type { Wanted } from './place-arguments.ts';
import { chooseProvision, MAX_OFFERED } from './provisions.ts';

// Clients cut an error at about 11,000 characters.
const MAX_LIST = 6000;

/** The unit that the arguments name, or the error that says why there is none and what to try. */
export function findUnit(call: Call, reading: OpenedLaw, wanted: Wanted): Unit {
  const { statute } = reading;
  const { article, appendix, front } = wanted;
  if (article !== undefined) {
    const provision = chooseProvision(
      call,
      reading,
      wanted,
      (index) => findArticle(statute, index, article) !== undefined,
    );
    return statute.article(provision, article) ?? missingArticle(call, reading, provision, article);
  }
  const provision = chooseProvision(call, reading, wanted);
  if (appendix !== undefined) return findAppendix(call, reading, provision, appendix);
  if (front) {
    const unit = statute.units.find(({ kind }) => kind === front);
    if (unit) return unit;
    const failure = errors.noFrontMatter({ title: reading.law.title, part: String(call.args.article) });
    throw new ToolError(failure, { next_actions: [onSameLaw(call, 'get_toc', messages.seeContents())] });
  }
  const loose = findLooseParagraphs(statute, provision);
  if (loose && (wanted.paragraph || !hasArticles(statute, provision))) return loose;
  const next = provision
    ? onSameLaw(call, 'get_law_range', messages.readWholeSuppl(), { suppl_index: provision })
    : onSameLaw(call, 'get_toc', messages.seeContents());
  throw argumentError('article', errors.articleNeeded(), [next]);
}

export const hasArticles = (statute: Statute, provision: number): boolean =>
  statute.units.some((unit) => unit.provision === provision && isArticle(unit));

function missingArticle(call: Call, { law, statute }: OpenedLaw, provision: number, num: string): never {
  const where = { title: law.title, place: `${provision ? `附則(${provision}) ` : ''}${numLabel(num, '条')}` };
  const contents = onSameLaw(call, 'get_toc', messages.seeContents(), provision ? { suppl: 'full' } : {});

  const span = findArticle(statute, provision, num);
  if (span) {
    const [from, to] = spanOf(span.num).map(numArgument);
    const detail = { deleted_range: { num: span.num, from, to, label: numLabel(span.num, '条') } };
    throw new ToolError(errors.articleDeleted({ ...where, span: placeLabel(span) }), {
      next_actions: [contents],
      detail,
    });
  }

  const holders = provision ? [] : statute.provisions.filter(({ index }) => index && statute.article(index, num));
  if (holders.length > 0) {
    const list = holders.map((holder) => provisionLabel({ ...holder, extract: false })).join('、');
    const offers = holders.slice(0, MAX_OFFERED).map((holder) => {
      const reason = messages.readInSuppl({ suppl: provisionLabel(holder) });
      return call.tool === 'get_law'
        ? sameCall(call, reason, { suppl_index: holder.index })
        : onSameLaw(call, 'get_law', reason, { article: call.args.article, suppl_index: holder.index });
    });
    throw new ToolError(errors.articleOnlyInSuppl({ ...where, list: shorten(list, MAX_LIST) }), {
      next_actions: offers,
    });
  }

  if (hasArticles(statute, provision)) throw new ToolError(errors.articleNotFound(where), { next_actions: [contents] });
  const whole = provision
    ? onSameLaw(call, 'get_law_range', messages.readWholeSuppl(), { suppl_index: provision })
    : onSameLaw(call, 'get_law', messages.readParagraphs());
  throw new ToolError(errors.noArticlesThere(where), { next_actions: [whole] });
}

function findAppendix(call: Call, { law, statute }: OpenedLaw, provision: number, name: string): Unit {
  const appendices = appendicesOf(statute, provision);
  const [unit, ...others] = findAppendices(appendices, name);
  if (unit && others.length === 0) return unit;

  const names = appendixNames(appendices);
  if (!unit) {
    const list = shorten(names.join('、'), 1000) || messages.none();
    throw new ToolError(errors.appendixNotFound({ title: law.title, name, list }), {
      next_actions: [onSameLaw(call, 'get_toc', messages.seeAppendixList())],
    });
  }
  const offers = [unit, ...others].slice(0, MAX_OFFERED).map((match) =>
    onSameLaw(call, 'get_law', shorten(match.title + match.caption, 100), {
      appendix: names[appendices.indexOf(match)],
      suppl_index: provision || undefined,
    }),
  );
  throw argumentError('appendix', errors.severalAppendices({ name, count: others.length + 1 }), offers);
}
