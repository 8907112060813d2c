import type { Row } from './row.ts';

// biome-ignore format: one circular a line
export const circulars = (): Row[] => [
  ['所基通', '所得税基本通達', null, null, { status: 'circular' }],
  ['法基通', '法人税基本通達', null, null, { status: 'circular' }],
  ['相基通', '相続税法基本通達', null, null, { status: 'circular' }],
  ['消基通', '消費税法基本通達', null, null, { status: 'circular' }],
  ['印基通', '印紙税法基本通達', null, null, { status: 'circular' }],
  ['通基通', '国税通則法基本通達', null, null, { status: 'circular' }],
  ['徴基通', '国税徴収法基本通達', null, null, { status: 'circular' }],
  ['措通', '租税特別措置法関係通達', null, null, { aliases: ['措置法通達'], status: 'circular' }],
  ['電帳法取通', '電子帳簿保存法取扱通達', null, null, { status: 'circular' }],
];
