// What the suites on notices share: get_law on the whole corpus, in this process.
import type { Notice } from '../../generated/specs/common_errors.ts';
import type { Args, Result } from '../../generated/specs/get_law.ts';
import { numArgument } from '../../src/law/numbering.ts';
import { type Call, ownCall } from '../../src/runtime/call.ts';
import { createLawSource } from '../../src/source/law-source.ts';
import { openLaw } from '../../src/source/read.ts';
import { getLaw } from '../../src/tools/get_law.ts';
import { CORPUS_DAY, corpusClock } from '../../test/shared.ts';
import { corpusStore } from '../../test/support/corpus-store.ts';
import { isolated } from '../../test/support/servers.ts';

export const WIDELY_USED_ACTS = [
  ...[
    '民法',
    '会社法',
    '借地借家法',
    '不動産登記法',
    '民事訴訟法',
    '刑法',
    '刑事訴訟法',
    '労働基準法',
    '労働安全衛生法',
  ],
  ...['雇用保険法', '健康保険法', '厚生年金保険法', '国民年金法', '法人税法', '消費税法', '相続税法', '国税通則法'],
  ...[
    '個人情報保護法',
    '特定商取引法',
    '宅地建物取引業法',
    '建築基準法',
    '道路交通法',
    '廃棄物処理法',
    '特許法',
    '著作権法',
  ],
];

export const taxStore = (): Promise<string> => corpusStore(['all_xml', 'big-tax', 'history']);

export const isRule = ({ kind }: Notice): boolean => ['override', 'reread', 'transitional'].includes(kind);

export interface Reader {
  read(args: Pick<Args, 'law_name' | 'article' | 'paragraph' | 'at'>): Promise<Result>;
  /** The numbers of a law's main articles. */
  articles(name: string): Promise<string[]>;
}

export async function corpusReader({ editorial }: { editorial: boolean }): Promise<Reader> {
  const env = isolated({ HOUKI_EGOV_DB_PATH: await taxStore(), HOUKI_EGOV_EDITORIAL: editorial ? '1' : '0' });
  const lawSource = createLawSource({ env, now: corpusClock });
  const callOf = (args: Call['args']): Call => ownCall({ lawSource }, 'get_law', args);
  return {
    read: (args) => getLaw({ at: CORPUS_DAY, format: 'markdown', ...args } as Args, callOf(args)),
    async articles(name) {
      const { statute } = await openLaw(callOf({}), name, CORPUS_DAY);
      return statute.units.flatMap(({ num, provision }) =>
        num && !provision && !num.includes(':') ? numArgument(num) : [],
      );
    },
  };
}
