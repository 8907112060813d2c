import type { Attachment } from '../../../generated/specs/files.ts';
import { findAppendices } from '../../law/address/appendices.ts';
import { compact } from '../../law/fold.ts';
import { parseNum } from '../../law/numbering.ts';
import { NUMERAL_CHAR } from '../../law/numerals.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { attachmentUrl, listedFiles } from '../../source/files.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { openLaw } from '../../source/read.ts';
import { figuresOf } from './figures.ts';
import { fileNameOf, typeOf } from './file-types.ts';

export interface AttachmentList {
  opened: OpenedLaw;
  files: Attachment[];
  /** False when e-Gov's list could not be had, and only the text's figures are known. */
  isComplete: boolean;
}

const MAX_FURTHER_PLACES = 10;
const NUMBERED_HEADING = new RegExp(`[第表式記図録]${NUMERAL_CHAR}|^${NUMERAL_CHAR}+[号条]`);

/** The files that e-Gov lists for a revision, then those that only its text shows. */
export async function openAttachmentList(call: Call, lawName: string, at?: string): Promise<AttachmentList> {
  const opened = await openLaw(call, lawName, at);
  const listed = await listedFiles(call, opened);
  const figures = figuresOf(opened.statute);
  // Reversed, so that the first of two entries for one file wins.
  const entries = new Map(listed?.toReversed().map((entry) => [entry.src, entry]));
  const sources = new Set([...(listed ?? []).map(({ src }) => src), ...figures.keys()]);

  const files = [...sources].map((src): Attachment => {
    const [location = null, ...also_at] = (figures.get(src) ?? [])
      .slice(0, 1 + MAX_FURTHER_PLACES)
      .map((place) => place.location);
    const updated = entries.get(src)?.updated;
    return {
      src,
      file_name: fileNameOf(src),
      ...typeOf(src),
      url: attachmentUrl(call, opened, src),
      location,
      ...(also_at.length > 0 && { also_at }),
      ...(updated && { updated }),
      ...(listed && !entries.has(src) && { listed: false }),
    };
  });
  return { opened, files, isComplete: listed !== undefined };
}

export function filesUnder({ files, opened: { statute } }: AttachmentList, heading: string): Attachment[] {
  const units = new Set(unitsHeaded(statute, heading).map(({ index }) => index));
  const figures = figuresOf(statute);
  return files.filter(({ src }) => figures.get(src)?.some(({ unit }) => units.has(unit.index)));
}

function unitsHeaded({ units }: Statute, heading: string): Unit[] {
  const named = findAppendices(
    units.filter(({ kind }) => kind === 'appendix'),
    heading,
  );
  if (named.length > 0) return named;
  const words = compact(heading);
  const printed = ({ title, caption }: Unit): string => compact(title + caption);
  const num = words.includes('条') ? parseNum(words, '条') : undefined;
  const articles = units.filter((unit) => (unit.provision === 0 && unit.num === num) || printed(unit) === words);
  // 様式第二号 is part of 様式第二号の二, but is another form.
  return articles.length > 0 || NUMBERED_HEADING.test(words)
    ? articles
    : units.filter((unit) => printed(unit).includes(words));
}
