// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 種別（政令、通達、Act など）か法令名 */
  name: string;
};

export type Result = {
  /** As passed */
  name: string;
  /** Whether a kind was identified */
  found: boolean;
  /** The kind, when found */
  info?: LawTypeInfo;
  /** The law whose kind this is, when `name` was a law known to the dictionary or the store */
  law?: ClassifiedLaw;
  /** When found, the tools that read this kind; empty for a kind that e-Gov does not hold */
  related_tools?: string[];
  /** When not found; it ends with the names of all kinds */
  hint?: string;
  /** When not found */
  next_actions?: common_errors.NextAction[];
  /** A page on the hierarchy of laws */
  see_also: string;
};

export type LawTypeInfo = {
  /** The kind's primary name */
  name: string;
  /** Its other names */
  aliases?: string[];
  /** The value of `law_type` in e-Gov and in `search_law` */
  law_type_code?: string;
  /** Who makes it */
  enacting_body: string;
  /** Lower ranks higher; 99 is not legislation */
  hierarchy_rank: number;
  /** Where it operates */
  level: "national" | "local" | "agency-internal" | "judicial";
  /** Whether it can bind citizens */
  binds_citizens: boolean;
  /** When it binds only in some cases, which */
  binding_condition?: string;
  /** Whether it can create a criminal penalty */
  can_set_penalties: boolean;
  /** The limit on that power */
  penalty_condition?: string;
  /** Whether e-Gov holds instruments of this kind */
  on_egov: boolean;
  /** A few sentences */
  description: string;
  /** At least one */
  examples: string[];
  /** Where to read them */
  sources: LawTypeSource[];
  /** Points that are often got wrong */
  notes?: string[];
};

export type LawTypeSource = {
  /** The site's name */
  label: string;
  /** Its address */
  url: string;
};

export type ClassifiedLaw = {
  /** Null for what e-Gov does not hold */
  law_id: string | null;
  /** Its title */
  title: string;
  /** The number from which the kind was read */
  law_num: string | null;
};

export const messages = {
  unknownKind: (p: { names: string | number }): string => `種別としても、種別の分かる法令としても見つかりません。説明できる種別: ${p.names}`,
  listKinds: (): string => `names のどれかを name に渡して explain_law_type を呼び直せます`,
  searchForType: (): string => `法令の題名であれば、検索結果の law_type で種別が分かります`,
  siteEgov: (): string => `e-Gov法令検索`,
  siteGazette: (): string => `官報`,
  siteTax: (): string => `国税庁 法令解釈通達`,
  siteLabour: (): string => `厚生労働省 法令等データベース`,
  siteSafety: (): string => `安全衛生情報センター`,
  siteCourts: (): string => `裁判所`,
  siteLowerHouse: (): string => `衆議院`,
  siteUpperHouse: (): string => `参議院`,
  siteTreaties: (): string => `外務省`,
  siteLocal: (): string => `条例Webアーカイブデータベース（正文は各団体の例規集）`,
  constitutionBody: (): string => `国民`,
  constitutionText: (): string => `国の最高法規です。これに反する法律・命令・処分は効力を持ちません（98条1項）。改正には国会の発議と国民投票が要ります（96条）。`,
  constitutionBinds: (): string => `主に国や地方公共団体を縛ります。私人の間には、民法90条などを通して間接に及ぶとするのが判例です。`,
  actBody: (): string => `国会`,
  actText: (): string => `国会の議決で成立します（憲法59条）。国民に義務を課し、権利を制限し、税や刑罰を定めるには、法律の根拠が要ります。細目は政令や省令に委ねられることが多いため、併せて読みます。`,
  cabinetOrderBody: (): string => `内閣`,
  cabinetOrderText: (): string => `法律を実施するため、または法律の委任を受けて、内閣が定める命令です（憲法73条6号）。法律の「政令で定める」の中身はここにあります。`,
  cabinetOrderNote: (): string => `題名が「施行令」でも、日本国憲法の施行前のものは勅令です（健康保険法施行令など）。種別は法令番号で分かります。`,
  bindsByDelegation: (): string => `義務を課し、権利を制限できるのは、法律の委任がある場合だけです。`,
  punishesByDelegation: (): string => `罰則を設けられるのは、法律の委任がある場合だけです。`,
  ordinanceBody: (): string => `各省大臣（内閣府令は内閣総理大臣）`,
  ordinanceText: (): string => `法律や政令を実施するため、またはその委任を受けて、大臣が所管の事務について定める命令です（国家行政組織法12条、内閣府設置法7条）。手続・様式・技術的な基準の多くはここにあります。`,
  ordinanceNoteTitle: (): string => `題名が「規則」で終わっても、多くは省令です（労働安全衛生規則、会社計算規則など）。`,
  ordinanceNoteNumber: (): string => `法令番号の省名は制定時のままです。厚生省令や大蔵省令は、今は厚生労働省や財務省が所管しています。`,
  ruleBody: (): string => `最高裁判所、衆議院・参議院、会計検査院、人事院、行政委員会、地方公共団体の長と委員会`,
  ruleText: (): string => `内閣や大臣以外の機関が、それぞれの権限に基づいて定める法令の総称です。序列と効力は制定した機関によって違います。`,
  ruleBinds: (): string => `制定した機関の権限と、根拠となる法律の範囲に限られます。`,
  ruleNoteKinds: (): string => `機関ごとの説明は、最高裁判所規則・議院規則・行政委員会規則・地方公共団体の規則で引けます。`,
  ruleNoteTitle: (): string => `「○○法施行規則」の多くは、この種別ではなく省令です。`,
  bylawBody: (): string => `地方公共団体の議会`,
  bylawText: (): string => `都道府県や市町村が、法律の範囲内で定める自主法です（憲法94条、地方自治法14条）。`,
  bylawBinds: (): string => `効力は、原則としてその団体の区域内に限られます。`,
  bylawPunishes: (): string => `2年以下の拘禁刑、100万円以下の罰金、拘留、科料、没収、または5万円以下の過料までです（地方自治法14条3項）。`,
  bylawNoteTax: (): string => `地方税の税目や税率は、地方税法の枠内で各団体の条例が定めます。`,
  bylawNoteStricter: (): string => `国の法令より厳しい規制ができるかは、その法令の趣旨によります。`,
  publicNoticeBody: (): string => `各省大臣、委員会、庁の長官などの行政機関`,
  publicNoticeText: (): string => `行政機関が決定や指定を広く知らせる形式です（国家行政組織法14条1項）。法令の「大臣が定める」基準や金額は、多くが告示にあります。`,
  publicNoticeBinds: (): string => `拘束するのは、法令の委任を受けてその内容を補う告示だけです。事実の公示や指針は、それ自体では拘束しません。`,
  publicNoticeNote: (): string => `告示自体は罰則を設けませんが、告示の基準への違反を法律が罰することはあります。`,
  superiorAgency: (): string => `上級の行政機関`,
  directiveText: (): string => `上級の機関が、下級の機関や職員に職務の進め方を命じるものです（国家行政組織法14条2項）。法令ではなく、行政の内部でだけ効力があります。`,
  directiveNote: (): string => `通達との区別は厳密ではなく、組織や事務処理の基本を定めるものが訓令と呼ばれる傾向があります。`,
  circularText: (): string => `上級の機関が、法令の解釈や運用の基準を下級の機関に示すものです（国家行政組織法14条2項）。法令ではなく、国民も裁判所も拘束しません。`,
  circularNotePractice: (): string => `税務署や労働基準監督署は通達に従って判断するため、実務への影響は大きいものです。`,
  circularNoteCourts: (): string => `通達どおりの処分でも、法令に反すれば裁判で取り消されます。根拠としては、まず法令の条文を示します。`,
  circularNoteServer: (): string => `このサーバーでは読めません。国税の通達は houki-nta-mcp が扱います。`,
  notificationBody: (): string => `行政機関`,
  notificationText: (): string => `行政機関が、地方公共団体や事業者団体など指揮監督の及ばない相手に、解釈や留意点を伝える文書です。技術的な助言や情報提供で、法的な拘束力はありません。`,
  imperialOrderBody: (): string => `天皇（大日本帝国憲法の下）`,
  imperialOrderText: (): string => `大日本帝国憲法の下で、議会の議決を経ずに定められた命令です。新たに作られることはなく、残っているものは原則として政令と同じ効力を持ち、政令で改正されます。`,
  imperialOrderNote: (): string => `ポツダム命令として出された勅令には、法律としての効力を与えられたものがあります（物価統制令など）。`,
  imperialOrderPunishes: (): string => `罰則が今も有効なのは、法律の委任があるか、法律としての効力を与えられた場合だけです。`,
  treatyBody: (): string => `内閣が締結し、国会が承認`,
  treatyText: (): string => `国家の間の文書による合意で、公布によって国内でも効力を持ちます（憲法73条3号、98条2項）。`,
  treatyBinds: (): string => `個人に直接適用されるのは、内容が十分に明確な規定だけです。ほかは国内法を通して実施されます。`,
  treatyNote: (): string => `序列の数値は法律と同じですが、憲法より下、法律より上とするのが通説です。`,
  proclamationBody: (): string => `太政官（1885年の内閣制度より前の政府）`,
  proclamationText: (): string => `明治初期の法令の形式です。憲法に反しないものがいくつか、今も効力を保っています。`,
  proclamationNote: (): string => `法律として扱われるもの（爆発物取締罰則）と、政令として扱われるもの（褒章条例）があります。`,
  proclamationPunishes: (): string => `罰則が今も有効なのは、法律として扱われるものだけです。`,
  courtRuleBody: (): string => `最高裁判所`,
  courtRuleText: (): string => `訴訟の手続、弁護士、裁判所の内部規律、司法事務の処理について最高裁判所が定めます（憲法77条）。法律と食い違うときは法律が優先するとするのが通説です。`,
  courtRuleBinds: (): string => `裁判の手続に関わる当事者、代理人、検察官を拘束します。`,
  houseRuleBody: (): string => `衆議院、参議院`,
  houseRuleText: (): string => `各議院が、会議の手続と内部の規律について定めます（憲法58条2項）。及ぶのは議員と、傍聴人など院内にいる人だけです。`,
  commissionRuleBody: (): string => `人事院、会計検査院、公正取引委員会、国家公安委員会などの合議制の機関`,
  commissionRuleText: (): string => `独立性のある行政機関が、法律で与えられた権限に基づいて所管の事務について定める命令です（国家行政組織法13条、国家公務員法16条など）。働きは省令に近いものです。`,
  localRuleBody: (): string => `地方公共団体の長、教育委員会などの委員会`,
  localRuleText: (): string => `知事や市町村長などが、法令に反しない限りで、その権限に属する事務について定めます（地方自治法15条、138条の4）。`,
  localRuleBinds: (): string => `義務を課し、権利を制限するには、原則として条例によらなければなりません（地方自治法14条2項）。`,
  localRulePunishes: (): string => `刑罰は設けられません。長の規則は5万円以下の過料を定められます（地方自治法15条2項）。`,
};
