import { messages } from '../../../generated/specs/cli_pages.ts';
import type { Location } from '../../../generated/specs/files.ts';
import type { Result as OneAttachment } from '../../../generated/specs/get_attachment.ts';
import type { Result as LawFile } from '../../../generated/specs/get_law_file.ts';
import type { Result as AttachmentList } from '../../../generated/specs/list_attachments.ts';
import { commandLine } from '../show.ts';
import { entry, joined, type PageLines, placeText, section, tag } from './layout.ts';

function locationText(location: Location | null): string {
  if (!location) return messages.notInText();
  const { title, related_article, suppl_index, paragraph, item } = location;
  return (
    joined(' ', placeText({ suppl_index }), title, related_article, placeText({ paragraph, item })) || messages.inText()
  );
}

export const attachmentListPage = ({
  meta,
  count,
  attachments,
  zip_url,
  text_appendices = [],
  note,
}: AttachmentList): PageLines => [
  messages.attachmentsTitle({ law: meta.title, total: count }),
  attachments.flatMap(({ location, file_name, url, listed }) =>
    entry(`${locationText(location)}: ${file_name}${tag(listed === false && messages.unlisted())}`, url),
  ),
  zip_url && messages.zipOfAll({ url: zip_url }),
  section(
    messages.textAppendicesHeading(),
    text_appendices.map((appendix) => {
      const example = { law_name: meta.law_id, appendix, at: meta.at ?? undefined };
      return `  ${commandLine('get_law', example)}`;
    }),
  ),
  note,
];

export const attachmentPage = ({
  meta,
  kind,
  file_name,
  url,
  location,
  also_at = [],
  note,
}: OneAttachment): PageLines => [
  `# ${meta.title} ${file_name}`,
  [
    kind === 'file' && messages.shownAt({ places: [location, ...also_at].map(locationText).join('、') }),
    messages.address({ url }),
  ],
  note,
];

export const lawFilePage = ({ meta, file_type, url, note }: LawFile): PageLines => [
  messages.lawFileTitle({ law: meta.title, type: file_type }),
  messages.address({ url }),
  note,
];
