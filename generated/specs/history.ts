// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  formerArticle: (p: { date: string | number; place: string | number }): string => `${p.date} 施行の版の${p.place}`,
  between: (p: { from: string | number; to: string | number }): string => `${p.from} より後、${p.to} までの`,
  on: (p: { date: string | number }): string => `${p.date} の`,
  moved: (p: { former: string | number; when: string | number; now: string | number }): string => `${p.former}は、${p.when}改正で条番号が変わり、この版では${p.now}です。`,
  probablyMoved: (p: { former: string | number; when: string | number; now: string | number }): string => `${p.former}は、${p.when}改正で条番号が変わり、この版の${p.now}に当たるとみられます。`,
  removed: (p: { former: string | number; when: string | number }): string => `${p.former}は、${p.when}改正で削られました。`,
  replaced: (p: { former: string | number; when: string | number }): string => `${p.former}は、${p.when}改正で削られたか全面的に改められ、この版の同じ番号の条とは内容が異なります。`,
  notTraced: (p: { former: string | number; when: string | number }): string => `${p.former}は、${p.when}改正で改められ、この版のどの条に当たるかは特定できません。`,
  gapNext: (p: { date: string | number }): string => `ストアにある次の版は ${p.date} 施行です。`,
  gapDiffers: (p: { place: string | number }): string => `その版では${p.place}の文言が異なります。`,
  gapMoved: (p: { place: string | number; now: string | number }): string => `その版では${p.place}は${p.now}になっています。`,
  gapProbablyMoved: (p: { place: string | number; now: string | number }): string => `その版では${p.place}は${p.now}に当たるとみられます。`,
  gapDeleted: (p: { place: string | number }): string => `その版では${p.place}は削られています。`,
  gapOthers: (p: { count: number }): string => `ほかに ${p.count} か所が異なります。`,
  gapAmendments: (p: { list: string | number }): string => `その版には、この時点までに公布された${p.list}の附則が加わっています。これらの改正がこの時点で施行済みだったかは、ストアからは分かりません。`,
  andOthers: (p: { list: string | number; count: number }): string => `${p.list}ほか ${p.count} 件`,
  gapHasArticle: (p: { date: string | number; place: string | number }): string => `ストアの履歴が連続していないため、この時点に無かったとは言い切れません。ストアにある次の版（${p.date} 施行）には${p.place}があります。`,
  readMoved: (): string => `その規定を、この版の条番号で読めます`,
  readAfterGap: (): string => `ストアにある次の版で読めます`,
  compareAcross: (): string => `前後の版の違いを確かめられます`,
};
