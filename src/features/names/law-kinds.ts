import { type LawTypeInfo, messages as say } from '../../../generated/specs/explain_law_type.ts';
import { EGOV_ORIGIN } from '../../runtime/config.ts';

/** The kinds of legal instrument, in listing order. */
export const lawKinds = (): LawTypeInfo[] => [
  ...nationalLaw(),
  ...otherInstruments(),
  ...rarerKinds(),
  ...kindsOfRule(),
];

const egov = (path = '/') => ({ label: say.siteEgov(), url: EGOV_ORIGIN + path });
const gazette = () => ({ label: say.siteGazette(), url: 'https://kanpou.npb.go.jp/' });
const courts = () => ({ label: say.siteCourts(), url: 'https://www.courts.go.jp/' });
const labour = () => ({ label: say.siteLabour(), url: 'https://www.mhlw.go.jp/hourei_db/' });
const local = () => ({ label: say.siteLocal(), url: 'https://jorei.slis.doshisha.ac.jp/' });

const legislation = (hierarchy_rank: number, can_set_penalties: boolean) => ({
  hierarchy_rank,
  level: 'national' as const,
  binds_citizens: true,
  can_set_penalties,
  on_egov: true,
  sources: [egov()],
});

const delegated = (rank: number) => ({
  ...legislation(rank, true),
  binding_condition: say.bindsByDelegation(),
  penalty_condition: say.punishesByDelegation(),
});

const INTERNAL = {
  hierarchy_rank: 99,
  level: 'agency-internal',
  binds_citizens: false,
  can_set_penalties: false,
  on_egov: false,
} as const;

const nationalLaw = (): LawTypeInfo[] => [
  {
    name: '憲法',
    aliases: ['日本国憲法'],
    law_type_code: 'Constitution',
    ...legislation(1, false),
    enacting_body: say.constitutionBody(),
    description: say.constitutionText(),
    binding_condition: say.constitutionBinds(),
    examples: ['日本国憲法'],
    sources: [egov('/law/321CONSTITUTION')],
  },
  {
    name: '法律',
    law_type_code: 'Act',
    ...legislation(2, true),
    enacting_body: say.actBody(),
    description: say.actText(),
    examples: ['民法', '消費税法', '労働基準法'],
  },
  {
    name: '政令',
    aliases: ['施行令', 'CabinetOrder'],
    law_type_code: 'CabinetOrder',
    ...delegated(3),
    enacting_body: say.cabinetOrderBody(),
    description: say.cabinetOrderText(),
    examples: ['消費税法施行令', '不動産登記令'],
    notes: [say.cabinetOrderNote()],
  },
  {
    name: '省令',
    aliases: ['府令', '内閣府令', '府省令', '施行規則', 'MinisterialOrdinance'],
    law_type_code: 'MinisterialOrdinance',
    ...delegated(4),
    enacting_body: say.ordinanceBody(),
    description: say.ordinanceText(),
    examples: ['消費税法施行規則', '労働安全衛生規則', '企業内容等の開示に関する内閣府令'],
    notes: [say.ordinanceNoteTitle(), say.ordinanceNoteNumber()],
  },
  {
    name: '規則',
    law_type_code: 'Rule',
    ...legislation(4, false),
    enacting_body: say.ruleBody(),
    description: say.ruleText(),
    binding_condition: say.ruleBinds(),
    examples: ['民事訴訟規則', '衆議院規則', '計算証明規則'],
    sources: [egov(), courts()],
    notes: [say.ruleNoteKinds(), say.ruleNoteTitle()],
  },
];

const otherInstruments = (): LawTypeInfo[] => [
  {
    name: '条例',
    ...legislation(5, true),
    level: 'local',
    on_egov: false,
    enacting_body: say.bylawBody(),
    description: say.bylawText(),
    binding_condition: say.bylawBinds(),
    penalty_condition: say.bylawPunishes(),
    examples: ['東京都都税条例', '東京都暴力団排除条例'],
    sources: [local()],
    notes: [say.bylawNoteTax(), say.bylawNoteStricter()],
  },
  {
    name: '告示',
    ...legislation(6, false),
    on_egov: false,
    enacting_body: say.publicNoticeBody(),
    description: say.publicNoticeText(),
    binding_condition: say.publicNoticeBinds(),
    examples: ['診療報酬の算定方法', '食品、添加物等の規格基準'],
    sources: [gazette(), labour()],
    notes: [say.publicNoticeNote()],
  },
  {
    name: '訓令',
    ...INTERNAL,
    enacting_body: say.superiorAgency(),
    description: say.directiveText(),
    examples: ['国税庁事務分掌規則'],
    sources: [gazette(), labour()],
    notes: [say.directiveNote()],
  },
  {
    name: '通達',
    aliases: ['基本通達', '取扱通達'],
    ...INTERNAL,
    enacting_body: say.superiorAgency(),
    description: say.circularText(),
    examples: ['所得税基本通達', '法人税基本通達', '消費税法基本通達', '相続税法基本通達', '財産評価基本通達'],
    sources: [
      { label: say.siteTax(), url: 'https://www.nta.go.jp/law/tsutatsu/' },
      labour(),
      { label: say.siteSafety(), url: 'https://www.jaish.gr.jp/' },
    ],
    notes: [say.circularNotePractice(), say.circularNoteCourts(), say.circularNoteServer()],
  },
  {
    name: '通知',
    ...INTERNAL,
    enacting_body: say.notificationBody(),
    description: say.notificationText(),
    examples: ['地方税法の施行に関する取扱いについて'],
    sources: [labour()],
  },
];

const rarerKinds = (): LawTypeInfo[] => [
  {
    name: '勅令',
    aliases: ['ImperialOrdinance'],
    law_type_code: 'ImperialOrder',
    ...legislation(3, true),
    enacting_body: say.imperialOrderBody(),
    description: say.imperialOrderText(),
    penalty_condition: say.imperialOrderPunishes(),
    examples: ['健康保険法施行令', '予算決算及び会計令'],
    notes: [say.imperialOrderNote()],
  },
  {
    name: '条約',
    aliases: ['租税条約'],
    ...legislation(2, false),
    on_egov: false,
    enacting_body: say.treatyBody(),
    description: say.treatyText(),
    binding_condition: say.treatyBinds(),
    examples: ['児童の権利に関する条約', '国際物品売買契約に関する国際連合条約'],
    sources: [{ label: say.siteTreaties(), url: 'https://www.mofa.go.jp/' }],
    notes: [say.treatyNote()],
  },
  {
    name: '太政官布告',
    aliases: ['太政官達'],
    ...legislation(3, true),
    enacting_body: say.proclamationBody(),
    description: say.proclamationText(),
    penalty_condition: say.proclamationPunishes(),
    examples: ['改暦ノ布告', '爆発物取締罰則'],
    notes: [say.proclamationNote()],
  },
];

const kindsOfRule = (): LawTypeInfo[] => [
  {
    name: '最高裁判所規則',
    aliases: ['裁判所規則', '最高裁規則'],
    ...legislation(4, false),
    level: 'judicial',
    on_egov: false,
    enacting_body: say.courtRuleBody(),
    description: say.courtRuleText(),
    binding_condition: say.courtRuleBinds(),
    examples: ['民事訴訟規則', '刑事訴訟規則'],
    sources: [courts()],
  },
  {
    name: '議院規則',
    ...legislation(4, false),
    binds_citizens: false,
    on_egov: false,
    enacting_body: say.houseRuleBody(),
    description: say.houseRuleText(),
    examples: ['衆議院規則', '参議院規則'],
    sources: [
      { label: say.siteLowerHouse(), url: 'https://www.shugiin.go.jp/' },
      { label: say.siteUpperHouse(), url: 'https://www.sangiin.go.jp/' },
    ],
  },
  {
    name: '行政委員会規則',
    aliases: ['委員会規則', '人事院規則', '会計検査院規則'],
    ...delegated(4),
    enacting_body: say.commissionRuleBody(),
    description: say.commissionRuleText(),
    examples: ['個人情報の保護に関する法律施行規則', '犯罪捜査規範'],
  },
  {
    name: '地方公共団体の規則',
    ...legislation(5, false),
    level: 'local',
    on_egov: false,
    enacting_body: say.localRuleBody(),
    description: say.localRuleText(),
    binding_condition: say.localRuleBinds(),
    penalty_condition: say.localRulePunishes(),
    examples: ['東京都都税条例施行規則'],
    sources: [local()],
  },
];
