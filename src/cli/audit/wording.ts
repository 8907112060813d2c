// What the terminal and the saved reports say alike.
import { type CheckedCitation, messages as toolMessages } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { type Batch, type CheckedFile, totalsOf } from './batch.ts';

export const oneLine = (text: string): string => text.replace(/[\n\f]/g, '').replaceAll('\t', ' ');

export const statusName = ({ status, notices }: CheckedCitation): string =>
  messages[status === 'ok' && notices?.length ? 'noted' : status]();

/** How much was checked and what was found; then, if the check is incomplete, why. */
export function verdictLines({ at, isSingle, files, refused }: Batch): string[] {
  const { statute, unread, findings, doubts, partlyRead, complete } = totalsOf({ files, refused });
  const opening = [
    !isSingle && messages.filesRead({ total: files.length + refused.length, read: files.length }),
    statute > 0 ? messages.checked({ statute, checked: statute - unread, at }) : messages.noCitations(),
    statute + findings + doubts > 0 && messages.found({ findings, doubts }),
  ];
  const gaps = [
    messages.incomplete(),
    refused.length > 0 && messages.filesRefused({ count: refused.length }),
    partlyRead > 0 && messages.filesPartly({ count: partlyRead }),
    unread > 0 && messages.citationsUnread({ count: unread }),
  ];
  return (complete ? [opening] : [opening, gaps]).map((parts) => parts.filter(Boolean).join(''));
}

export const fileVerdict = (batch: Batch, file: CheckedFile): string[] =>
  verdictLines({ ...batch, isSingle: true, files: [file], refused: [] });

export function reasonLines({ reason, evidence, fix, candidates, basis }: CheckedCitation): string[] {
  const list = candidates?.map((law) => `${law.title}（${law.law_num}）`).join('、');
  return [
    reason,
    evidence && messages.evidence({ evidence }),
    fix && messages.fix({ fix }),
    list && messages.candidates({ list }),
    basis && messages.editorial(),
  ].flatMap((line) => (line ? oneLine(line) : []));
}

export function noticeLines({ notices = [], more_notices }: CheckedCitation): string[] {
  return [
    ...notices.flatMap(({ message, quote }) => [`※ ${message}`, quote && `   > ${quote}`]),
    more_notices && `※ ${messages.moreNotices({ count: more_notices })}`,
  ].flatMap((line) => (line ? oneLine(line) : []));
}

/** The tool's note in sentences, without those that the command says in terms of its own options. */
function noteSentences({ note, coverage, stated_date: day = '' }: CheckedFile): string[] {
  return note
    .replace(toolMessages.muchUnread(coverage), '')
    .replace(toolMessages.statedDate({ day }), '')
    .split(/(?<=。)/);
}

/** A count is true of one file only. */
const hasCount = (sentence: string): boolean => /\d 件/.test(sentence);

/** What was left unread in a file, and the options that would check more of it. */
export function fileRemarks(file: CheckedFile): string[] {
  const { unread_part, stated_date, written_at, citations, complete } = file;
  const lacksLaw = citations.some(
    ({ status, cause, reason }) =>
      status === 'not_checked' &&
      (cause === 'unknown_law' || (cause === 'no_law' && reason !== toolMessages.ownArticle())),
  );
  return [
    unread_part && messages.partlyRead({ reason: unread_part }),
    stated_date && !written_at && messages.offerDate({ date: stated_date }),
    ...noteSentences(file).filter(hasCount),
    lacksLaw && !complete && messages.offerAlias(),
  ].flatMap((line) => line || []);
}

/** What holds for the laws and for the check as a whole, each sentence once. */
export function closingLines({ files }: Batch): string[] {
  const notices = files.flatMap((file) => [...(file.notices ?? []), ...file.laws.flatMap((law) => law.notices ?? [])]);
  const date = files[0]?.written_at;
  const sentences = new Set(files.flatMap(noteSentences).filter((sentence) => !hasCount(sentence)));
  return [
    ...new Set(notices.map(({ message }) => `※ ${message}`)),
    (date ? messages.writtenAt({ date }) : '') + [...sentences].join(''),
    messages.credit(),
  ].filter(Boolean);
}

export const FILE_HEADINGS = [
  messages.fileHeading(),
  messages.stateHeading(),
  messages.statuteHeading(),
  messages.checkedHeading(),
  messages.findingsHeading(),
  messages.ambiguous(),
  messages.remarksHeading(),
];

/** A row under `FILE_HEADINGS` for each file, the refused ones first. */
export const fileRows = ({ files, refused }: Batch): (string | number)[][] => [
  ...refused.map(({ file, reason }) => [file, messages.stateRefused(), '', '', '', '', reason]),
  ...files.map((checked) => {
    const { file, complete, coverage, findings, counts } = checked;
    const state = complete ? messages.stateComplete() : messages.stateIncomplete();
    const { statute, unread } = coverage;
    return [file, state, statute, statute - unread, findings, counts.ambiguous, fileRemarks(checked).join('\n')];
  }),
];
