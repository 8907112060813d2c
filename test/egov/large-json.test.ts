import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseByArticle } from '../../src/egov/large-json.ts';

const text = fc.string({ unit: fc.constantFrom('条', '"', '\\', '{', '}', '{"tag":"Article"', '𠮟', '0') });
const { node } = fc.letrec((tie) => ({
  node: fc
    .tuple(fc.constantFrom('Article', 'ArticleTitle', 'Chapter'), text, fc.array(tie('child'), { maxLength: 4 }))
    .map(([tag, Num, children]) => ({ tag, attr: { Num }, children })),
  child: fc.oneof({ maxDepth: 4 }, text, tie('node')),
}));

it('gives what JSON.parse does, whatever the text holds', async () => {
  const parsesAlike = async (law_full_text) => {
    const reply = { count: 0, law_full_text };
    expect(await parseByArticle(Buffer.from(JSON.stringify(reply)))).toEqual(reply);
  };
  await fc.assert(fc.asyncProperty(node, parsesAlike), { seed: 1, numRuns: 300 });
});

it('refuses a body that ends inside an article', async () => {
  await expect(parseByArticle(Buffer.from('{"law_full_text":{"tag":"Article","attr":{'))).rejects.toThrow();
});
