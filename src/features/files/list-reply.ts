// One page of list_attachments.

import type { NextAction } from '../../../generated/specs/common_errors.ts';
import type { Attachment } from '../../../generated/specs/files.ts';
import { messages, type Result } from '../../../generated/specs/list_attachments.ts';
import { groupBy } from '../../collections.ts';
import { appendicesOf, appendixNames } from '../../law/address/appendices.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { capped } from '../../runtime/reply-size.ts';
import { attachmentUrl } from '../../source/files.ts';
import { type AttachmentList, filesUnder } from './attachments.ts';
import { figuresOf } from './figures.ts';
import { attachmentMeta, canSave, listDoubts, readPdf, sentences } from './notes.ts';

const MAX_APPENDIX_NAME_BYTES = 2500;

export function listReply(
  call: Call,
  list: AttachmentList,
  heading: string | undefined,
  offset: number,
): Promise<Result> {
  const { opened } = list;
  const files = heading ? filesUnder(list, heading) : list.files;
  const textAppendices = appendicesWithoutFigures(opened.statute);
  const note = sentences(
    summary(list),
    heading && messages.narrowed({ heading, count: files.length }),
    textAppendices.length > 0 && messages.textAppendices({ count: textAppendices.length }),
  );
  return fitList(call, files.slice(offset), (attachments, more): Result => {
    const next_offset = more ? offset + attachments.length : undefined;
    const next_actions = [
      ...fileActions(call, attachments),
      ...(more ? [sameCall(call, messages.readOn(), { offset: next_offset })] : []),
    ];
    return {
      meta: attachmentMeta(opened),
      count: files.length,
      zip_url: list.files.length > 0 ? attachmentUrl(call, opened) : null,
      text_appendices: textAppendices.length > 0 ? capped(textAppendices, MAX_APPENDIX_NAME_BYTES) : undefined,
      note: sentences(
        note,
        attachments.length < files.length && messages.onePage({ offset, count: attachments.length }),
      ),
      notices: opened.notices,
      attachments,
      next_offset,
      next_actions: next_actions.length > 0 ? next_actions : undefined,
    };
  });
}

function summary(list: AttachmentList): string {
  const { files } = list;
  const { title } = list.opened.law;
  const byType = groupBy(files, ({ file_type }) => file_type);
  const types = [...byType].map(([type, { length }]) => messages.typeCount({ type, count: length })).join('、');
  const notInText = files.filter(({ location }) => !location).length;
  return sentences(
    files.length > 0 ? messages.total({ title, count: files.length, types }) : messages.none({ title }),
    notInText > 0 && messages.notInText({ count: notInText }),
    listDoubts(list),
  );
}

function appendicesWithoutFigures(statute: Statute): string[] {
  const illustrated = new Set([...figuresOf(statute).values()].flat().map(({ unit }) => unit.index));
  const appendices = appendicesOf(statute, 0);
  const names = appendixNames(appendices);
  return appendices.flatMap((unit, index) => (illustrated.has(unit.index) ? [] : (names[index] ?? [])));
}

function fileActions(call: Call, page: Attachment[]): NextAction[] {
  const [first] = page;
  if (!first) return [];
  const get = onSameLaw(call, 'get_attachment', messages.getFirst(), {
    src: first.src,
    save: canSave(call) || undefined,
  });
  const pdf = page.find(({ file_type }) => file_type === 'pdf');
  return pdf ? [get, readPdf(pdf.url)] : [get];
}
