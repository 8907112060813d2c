import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { isElement, type LawNode } from '../../src/law/tree.ts';
import { parseXml } from '../../src/law/xml.ts';
import { start, TAX } from '../egov/harness.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { lawsInZips, loadFixtures } from './index.ts';
import { lawFromXml, recording } from './recorded.ts';

const FLAG = '411AC0000000805';

async function serving(laws) {
  const { standIn } = await start([], { laws });
  return async (path: string) => (await fetch(`${standIn.origin}/api/2/${path}`)).text();
}

describe.skipIf(!hasShared)('against the OpenAPI document', () => {
  function validator(name: string) {
    const { components } = parse(readFileSync(sharedPath('egov/lawapi-v2.yaml'), 'utf8'));
    // The document requires a `count` that it does not define, and that e-Gov does not send.
    components.schemas.keyword_response.required = [];
    const closed = (key, value) =>
      key === 'nullable' ? undefined : value?.properties ? { ...value, additionalProperties: false } : value;
    const schema = JSON.parse(JSON.stringify({ components, $ref: `#/components/schemas/${name}` }, closed));
    return addFormats(new Ajv({ strict: false, allErrors: true })).compile(schema);
  }
  // e-Gov sends null for an empty value, which the document seldom allows.
  const withoutNulls = (json: string) => JSON.parse(json, (_, value) => value ?? undefined);

  it.each([
    ['laws_response', 'laws?limit=5'],
    ['laws_response', 'laws?repeal_status=Repeal'],
    ['law_revisions_response', `law_revisions/${TAX}`],
    ['law_data_response', `law_data/${FLAG}`],
    ['law_data_response', `law_data/${TAX}?law_full_text_format=xml`],
    ['keyword_response', 'keyword?keyword=見本&limit=3'],
    ['error_info', 'law_data/none'],
  ])('%s from %s', async (name, path) => {
    const validate = validator(name);
    validate(withoutNulls(await (await serving(await loadFixtures()))(path)));
    expect(validate.errors).toBeNull();
  });

  it('is a check that the recording passes and a stray field fails', () => {
    const [validate, real] = [validator('laws_response'), withoutNulls(recording('laws.title-tokkyoho.json'))];
    expect(validate(real)).toBe(true);
    real.laws[0].law_info.stray = 1;
    expect(validate(real)).toBe(false);
  });
});

describe.skipIf(!hasShared)('against the recordings', () => {
  const PATENT = '334AC0000000121_20250601_504AC0000000068';

  it('gives the recorded /laws row and the recorded text of 特許法', async () => {
    const row = JSON.parse(recording('laws.title-tokkyoho.json')).laws[0];
    const info = row.revision_info;
    const law = lawFromXml(PATENT, recording(`law_xml.${PATENT}.xml.gz`), {
      kana: info.law_title_kana,
      updated: info.updated,
      promulgated: info.amendment_promulgate_date,
      by: { id: info.amendment_law_id, num: info.amendment_law_num, title: info.amendment_law_title },
    });
    const get = await serving([{ ...law, promulgated: '1959-04-13', category: info.category }]);
    expect(await get('laws?law_title=特許法')).toBe(JSON.stringify({ total_count: 1, count: 1, laws: [row] }));

    const [ours, real] = [await get(`law_data/${law.id}`), recording(`law_data.${law.id}.json.gz`)];
    // The two recordings disagree on these for one revision.
    const settled = (json: string) => json.replace(/"abbrev":[^,]*|"updated":[^,]*/g, '');
    expect(settled(ours) === settled(real)).toBe(true);
  });

  it('gives the recorded XML envelope, with its attachments in order', async () => {
    const real = recording('law_data.417M60000100021.xml.gz');
    const xml = real.slice(real.indexOf('<Law '), real.lastIndexOf('</Law>') + '</Law>'.length);
    const by = { id: '505M60000100105', num: '', title: '' };
    const get = await serving([lawFromXml('417M60000100021_20240401_505M60000100105', xml, { by })]);
    const ours = await get('law_data/417M60000100021?response_format=xml');
    const outline = ({ tag, children }: LawNode) => [
      tag,
      tag === 'src' ? children : children.filter(isElement).map(outline),
    ];
    expect(outline(parseXml(ours))).toEqual(outline(parseXml(real)));
    expect(ours).toContain(xml);
  });

  it('gives the recorded element of 民法, from a corpus zip', async () => {
    const get = await serving(await lawsInZips([sharedPath('corpus/small.zip')]));
    const { law_full_text } = JSON.parse(await get('law_data/129AC0000000089?elm=MainProvision-Article_30'));
    expect(law_full_text).toEqual(JSON.parse(recording('law_full_text.129AC0000000089.Article_30.json')));
  });
});
