// Generated from specs/current by "npm run gen". Do not edit.

export const messages = {
  argumentsNeeded: (): string => `法令名と、--from か --amendment を指定してください`,
  unknownFormat: (p: { format: string | number }): string => `--format は markdown、json、html のどれかです: ${p.format}`,
  unknownView: (p: { view: string | number }): string => `--view は folded、full、renumbering のどれかです: ${p.view}`,
  formatAndOutput: (): string => `--output の形式は拡張子で決まります。--format は外してください`,
  contents: (): string => `目次`,
  substitutions: (): string => `一括置換（これだけが変わる条は表から省きました）`,
  sheetTitle: (p: { title: string | number }): string => `${p.title}　新旧対照表`,
  lawLine: (p: { title: string | number; num: string | number }): string => `○${p.title}（${p.num}）`,
  legend: (): string => `（傍線部分は改正部分）`,
  afterColumn: (): string => `改正後`,
  beforeColumn: (): string => `改正前`,
  omitted: (): string => `（略）`,
  created: (): string => `（新設）`,
  struck: (): string => `（削る）`,
  pairMark: (): string => `・`,
  spanMark: (): string => `～`,
  suppl: (): string => `附　則`,
  supplOf: (p: { law: string | number }): string => `附　則（${p.law}）`,
  figure: (p: { file: string | number }): string => `［図: ${p.file}］`,
  usage: (): string => `  houki compare <法令> (--from <日付|版> [--to <日付|版>] | --amendment <改正法>)\n      [--article <条>] [--suppl <改正法>] [--path <範囲>] [--view folded|full|renumbering]\n      [--format markdown|json|html | --output <.html|.docx>]\n      2つの版、または1つの改正法の前後を比べます。--output は新旧対照表、renumbering は条ずれ表です`,
};
