// A 新旧対照表 as it is laid out, for HTML and Word alike.
import { messages } from '../../../generated/specs/cli_compare.ts';
import { messages as toolMessages } from '../../../generated/specs/compare_law.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import {
  actsBehind,
  amendmentLines,
  describeEntry,
  describeSubstitution,
  hasSeveralActs,
  renumberingTable,
  revisionName,
  stageName,
} from './markdown.ts';
import { noteOf, noticesOf } from './report.ts';
import { type TableRow, tableRows } from './table-rows.ts';
import type { View, ViewKind } from './view.ts';

export interface SheetPart {
  /** Names the stage, where there are several. */
  heading: string | undefined;
  /** Which revision each column shows. */
  before: string;
  after: string;
  substitutions: string[];
  contents: { anchor: string; text: string }[];
  rows: TableRow[];
  /** In place of the rows. The first holds the column heads. */
  renumbering: string[][] | undefined;
  /** Present when there is nothing else to show. */
  noChanges: string | undefined;
}

export interface Sheet {
  heading: string;
  amendments: string[];
  lawLine: string;
  legend: string;
  notices: string[];
  parts: SheetPart[];
  credit: string[];
}

export function noChangesIn({ report, shown, substitutions }: View, kind: ViewKind): string | undefined {
  if (shown.length + substitutions.length > 0) return undefined;
  if (report.incomplete) return toolMessages.cannotTell();
  return kind === 'renumbering' ? toolMessages.nothingRenumbered() : toolMessages.nothingChanged();
}

export function sheetOf(views: readonly View[], kind: ViewKind): Sheet {
  const reports = views.map(({ report }) => report);
  const { after } = (views.at(-1) as View).report;
  const { title, num } = after.law;
  const isBare = kind === 'renumbering';
  return {
    heading: isBare ? toolMessages.renumberingHeading({ title }) : messages.sheetTitle({ title }),
    amendments: amendmentLines(reports),
    lawLine: messages.lawLine({ title, num }),
    legend: isBare ? '' : messages.legend(),
    notices: [noteOf(reports), ...noticesOf(reports).map(({ message }) => message)].filter(Boolean),
    parts: views.map((view, part) => {
      const { report, shown, substitutions } = view;
      const anchorOf = (index: number): string => `change_${part + 1}_${index + 1}`;
      const listed = isBare ? [] : shown;
      const namesActs = hasSeveralActs(report);
      return {
        heading: views.length > 1 ? stageName(report) : undefined,
        before: revisionName(report.before),
        after: revisionName(report.after),
        substitutions: substitutions.map((one) => describeSubstitution(one, namesActs)),
        contents: listed.map(({ entry }, index) => ({
          anchor: anchorOf(index),
          text:
            describeEntry({ ...entry, former_caption: undefined, number_reused: undefined }) +
            (namesActs ? actsBehind(entry) : ''),
        })),
        rows: tableRows(
          listed.map(({ change }) => change),
          anchorOf,
        ),
        renumbering: isBare && shown.length > 0 ? renumberingTable(shown.map(({ entry }) => entry)) : undefined,
        noChanges: noChangesIn(view, kind),
      };
    }),
    credit: footerOf({ ...metaOf(after), at: null }, toolMessages.processed())
      .split('\n')
      .slice(1),
  };
}
