import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseXml } from '../../src/law/xml.ts';
import { hasShared, sharedPath } from '../shared.ts';

const recorded = (name) => gunzipSync(readFileSync(sharedPath(`egov/recorded/${name}`))).toString();

test.skipIf(!hasShared)("the tree of 特許法's XML is e-Gov's own JSON for it, attribute order included", () => {
  const tree = parseXml(recorded('law_xml.334AC0000000121_20250601_504AC0000000068.xml.gz'));
  const { law_full_text } = JSON.parse(recorded('law_data.334AC0000000121.json.gz'));
  expect(JSON.stringify(tree)).toBe(JSON.stringify(law_full_text));
});
