// /keyword. What e-Gov calls a sentence is a paragraph with its items run together.
import { passagesOf } from '../../src/law/passages.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { type Answer, countOf, data, type Query, Refusal } from './http.ts';
import { lawInfo, revisionInfo, selectLaws } from './listing.ts';

type Test = (text: string) => boolean;

const MAX_LIMIT = 1000;

export async function keyword(query: Query): Promise<Answer> {
  const { params } = query;
  const [limit, offset] = [countOf(params.limit, 100), countOf(params.offset, 0)];
  if (!params.keyword?.trim() || limit > MAX_LIMIT) throw new Refusal(400000);
  const { test, words } = compile(params.keyword);

  const items = [];
  let total = 0;
  for (const { law, revision } of selectLaws(query)) {
    const xml = await revision.xml();
    if (!words.test(xml.replace(/<Rt>.*?<\/Rt>|<\/?Ruby>/g, ''))) continue;
    const hits = sentencesOf(xml).filter(({ text }) => test(text));
    const sentences = hits
      .slice(Math.max(offset - total, 0), Math.max(offset + limit - total, 0))
      .slice(0, countOf(params.sentences_limit, limit))
      .map(({ position, text }) => ({ position, text: snippet(text, words, params) }));
    total += hits.length;
    if (sentences.length > 0)
      items.push({ law_info: lawInfo(law), revision_info: revisionInfo(law, revision, query.today), sentences });
  }
  if (items.length === 0) throw new Refusal(404001);
  const sentence_count = Math.min(limit, total - offset);
  const next = offset + limit < total && { next_offset: offset + limit };
  return data(query.format, 'keyword_response', { total_count: total, sentence_count, ...next, items });
}

function sentencesOf(xml: string): { position: string; text: string }[] {
  const statute = statuteOf(parseXml(xml));
  return statute.units.flatMap((unit) => {
    const amending = statute.provisions[unit.provision]?.amendLawNum ? 'amend' : '';
    const position = unit.provision ? `${amending}supplprovision` : 'mainprovision';
    const paragraphs = new Map<number | undefined, string>();
    for (const { paragraph, text } of passagesOf(statute.node(unit)))
      paragraphs.set(paragraph, (paragraphs.get(paragraph) ?? '') + text);
    return [
      { position: 'caption', text: unit.caption },
      ...[...paragraphs.values()].map((text) => ({ position, text })),
    ];
  });
}

/** A window that counts tags, and so may end inside one. */
function snippet(
  text: string,
  words: RegExp,
  { highlight_tag: tag = 'span', sentence_text_size }: Query['params'],
): string {
  const size = countOf(sentence_text_size, 100);
  const start = Math.max(text.search(words) - Math.floor(size / 3), 0);
  return text.slice(start).replace(new RegExp(words, 'g'), `<${tag}>$&</${tag}>`).slice(0, size);
}

const literal = (word: string): string => word.replace(/[\\^$.+()[\]{}|]/g, '\\$&');

/** Wildcards (* and ?), or else AND by space, OR by |, NOT by ! and brackets. */
function compile(keyword: string): { test: Test; words: RegExp } {
  if (/[*?]/.test(keyword)) {
    const words = new RegExp(literal(keyword).replaceAll('?', '.').replace(/\*+/g, '.*?'));
    return { test: (text) => words.test(text), words };
  }
  const tokens: string[] = keyword.match(/[|!()]|[^\s|!()]+/g) ?? [];
  const words = new RegExp(
    tokens
      .filter((token) => !'|!()'.includes(token))
      .map(literal)
      .join('|'),
  );

  function anyOf(): Test {
    const groups: Test[][] = [[]];
    while (tokens.length > 0 && tokens[0] !== ')') {
      if (tokens[0] === '|' && tokens.shift()) groups.push([]);
      else groups.at(-1)?.push(operand());
    }
    tokens.shift();
    return (text) => groups.some((group) => group.every((test) => test(text)));
  }

  function operand(): Test {
    const token = tokens.shift() ?? '';
    if (token === '(') return anyOf();
    if (token !== '!') return (text) => text.includes(token);
    const negated = operand();
    return (text) => !negated(text);
  }

  return { test: anyOf(), words };
}
