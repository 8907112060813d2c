import { sliceText } from '../../runtime/reply-size.ts';

/**
 * About `chars` characters of a penal clause: its opening, the citation, and its end, where the conduct and the
 * punishment stand. … marks each cut.
 */
export function excerpt(text: string, cited: { start: number; end: number } | undefined, chars: number): string {
  if (text.length <= chars) return text;
  const opening = Math.floor(chars / 4);
  const ending = text.length - Math.floor(chars / 2);
  const kept = [{ start: 0, end: opening }];
  const middle = cited ? [{ start: cited.start, end: Math.min(cited.end, cited.start + opening) + opening / 2 }] : [];
  for (const span of [...middle, { start: ending, end: text.length }].sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else kept.push(span);
  }
  return kept.map(({ start, end }) => sliceText(text, start, end)).join('…');
}
