import { messages } from '../../../generated/specs/cli_check.ts';
import { type Content, html, htmlPage, htmlTable } from '../../features/reports/html.ts';
import { type Batch, type CheckedFile, needsAttention, notedCitations, type PlacedCitation } from './batch.ts';
import {
  closingLines,
  FILE_HEADINGS,
  fileRows,
  fileVerdict,
  noticeLines,
  oneLine,
  reasonLines,
  statusName,
  verdictLines,
} from './wording.ts';

const TONES: Record<string, string> = { ok: 'good', not_checked: 'muted', ambiguous: 'doubt', reworded: 'doubt' };

export function htmlReport(batch: Batch, showsNotices: boolean): string {
  const rows = fileRows(batch).map(([file, state, ...rest], at) => {
    const index = at - batch.refused.length;
    const tone = batch.files[index]?.complete ? '' : 'bad';
    return [
      index < 0 ? file : html`<a href="#file-${index}">${file}</a>`,
      html`<span class="nowrap ${tone}">${state}</span>`,
      ...rest,
    ];
  });
  const sections = batch.files.map(
    (file, index) => html`<h2 id="file-${index}">${file.file}</h2>
${!batch.isSingle && verdict(fileVerdict(batch, file))}
${fileTables(file, showsNotices)}
`,
  );
  return htmlPage(messages.title(), [
    verdict(verdictLines(batch)),
    htmlTable(FILE_HEADINGS, rows, [28]),
    sections,
    html`<hr>`,
    closingLines(batch).map((line) => html`<p class="muted">${line}</p>`),
  ]);
}

const verdict = ([opening, gaps]: string[]): Content =>
  html`<p>${opening}</p>${gaps && html`<p class="bad">${gaps}</p>`}`;

function fileTables(file: CheckedFile, showsNotices: boolean): Content {
  const folded = (status: string, citations: PlacedCitation[], isOpen = false) =>
    citations.length > 0 &&
    html`<details${isOpen && html` open`}><summary>${messages.group({ status, count: citations.length })}</summary>${table(citations)}</details>`;
  const attention = file.citations.filter(needsAttention);
  const withStatus = (wanted: string) => file.citations.filter(({ status }) => status === wanted);
  return [
    attention.length > 0 && table(attention),
    folded(messages.not_checked(), withStatus('not_checked'), !file.complete),
    folded(messages.noticesGroup(), notedCitations(file), showsNotices),
    folded(
      messages.ok(),
      withStatus('ok').map((citation) => ({ ...citation, notices: [], more_notices: 0 })),
    ),
  ];
}

function table(citations: PlacedCitation[]): Content {
  const headings = [
    messages.positionHeading(),
    messages.statusHeading(),
    messages.contextHeading(),
    messages.detailsHeading(),
  ];
  const rows = citations.map((citation) => {
    const { position, status, around, text, meant } = citation;
    return [
      position,
      html`<span class="${TONES[status] ?? 'bad'}">${statusName(citation)}</span>`,
      html`${oneLine(around[0])}<mark>${oneLine(text)}</mark>${oneLine(around[1])}`,
      [
        meant && html`<div><b>${meant}</b></div>`,
        reasonLines(citation).map((line) => html`<div>${line}</div>`),
        noticeLines(citation).map((line) => html`<div class="muted">${line}</div>`),
      ],
    ];
  });
  return htmlTable(headings, rows, [16, 10, 32, 42]);
}
