import { type Args, messages, type Result } from '../../generated/specs/get_law_file.ts';
import { saveLawFile } from '../features/files/download.ts';
import { typeOf } from '../features/files/file-types.ts';
import { callToReadInstead, findLawFile, lawFileMeta } from '../features/files/law-file.ts';
import { deliveryNote, refuseRemoteSave, sentences } from '../features/files/notes.ts';
import type { Call } from '../runtime/call.ts';

export async function getLawFile(args: Args, call: Call): Promise<Result> {
  const { law_name, file_type, at, save } = args;
  refuseRemoteSave(call, save);
  const file = await findLawFile(call, args);
  const { law, url, opened } = file;
  const saved = save ? await saveLawFile(call, file, file_type, at) : undefined;

  const servedId = saved?.law_revision_id ?? undefined;
  const revision = servedId ?? file.pinnedId;
  const subject = { title: law.title, type: file_type };
  const byDate = at ? messages.asOf({ ...subject, at }) : messages.latest(subject);
  return {
    meta: lawFileMeta(call, file, at, servedId),
    ...typeOf(`.${file_type}`),
    url,
    saved,
    note: sentences(
      revision ? messages.pinned({ ...subject, revision }) : byDate,
      !opened && !saved && messages.howToPin(),
      deliveryNote(call, saved, file_type),
      messages.noFigures(),
    ),
    notices: (opened ?? law).notices,
    next_actions: file_type === 'xml' || file_type === 'json' ? [callToReadInstead(law_name, file)] : undefined,
  };
}
