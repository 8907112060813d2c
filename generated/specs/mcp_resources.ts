// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  noticeHeading: (): string => `## 注意`,
  unknownUri: (p: { templates: string | number }): string => `この URI のリソースはありません。使える形: ${p.templates}`,
  unknownReference: (): string => `補完の対象になるプロンプトやリソースではありません`,
};

export const resources = {
  law: {"name":"law","title":"法令の目次","description":"法令の目次。law_name は法令名・略称・法令番号・法令ID、at は時点（YYYY-MM-DD）","uriTemplate":"houki://law/{law_name}{?at,page}","mimeType":"text/markdown"},
  article: {"name":"article","title":"条文","description":"本則の条の本文と、特例・未施行の改正などの注意。article は 30、57の2、30条2項 など","uriTemplate":"houki://law/{law_name}/article/{article}{?at,page}","mimeType":"text/markdown"},
};
