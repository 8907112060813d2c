import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseRevisionId } from '../../src/law/identifiers.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { sharedPath } from '../shared.ts';
import { factsOf, type Law, type Revision, stampOf } from './model.ts';

/** A recording of the real e-Gov, from beside the checkout. */
export function recording(name: string): string {
  const bytes = readFileSync(sharedPath(`egov/recorded/${name}`));
  return `${name.endsWith('.gz') ? gunzipSync(bytes) : bytes}`;
}

/** A law of one revision, made from real XML. */
export function lawFromXml(revisionId: string, xml: string, facts: Partial<Revision> = {}): Law {
  const { lawId = '', enforcementDate: date = '' } = parseRevisionId(revisionId) ?? {};
  const { title, lawNum } = statuteOf(parseXml(xml));
  const unknown = { kana: '', abbrev: '', promulgated: undefined, updated: stampOf(date), files: {} };
  const revision = { id: revisionId, date, title, ...unknown, xml: async () => xml, ...facts };
  return { id: lawId, num: lawNum, type: factsOf(lawId).type, promulgated: undefined, revisions: [revision] };
}
