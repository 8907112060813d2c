// Generated from specs/current by "npm run gen". Do not edit.
import * as z from 'zod';
import type { ToolName, Tools } from './tools.ts';

/** Functions, so that start-up builds none of them. */
export const argumentSchemas: { [Name in ToolName]: () => z.ZodType<Tools[Name]['args']> } = {
  research_question: () =>
    z.strictObject({
      question: z.string().min(1).max(8000).optional(),
      laws: z.array(z.string().min(0).max(200)).min(0).max(10).optional(),
      terms: z.array(z.string().min(0).max(100)).min(0).max(20).optional(),
      law_name: z.string().min(1).max(300).optional(),
      article: z.union([z.string().min(1).max(100), z.number()]).optional(),
      max_bytes: z.int().min(6000).max(36000).prefault(24000),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  search_law: () =>
    z.strictObject({
      keyword: z.string().min(1).max(300),
      law_type: z.enum(["Constitution","Act","CabinetOrder","ImperialOrder","MinisterialOrdinance","Rule"]).optional(),
      law_types: z.array(z.enum(["Constitution","Act","CabinetOrder","ImperialOrder","MinisterialOrdinance","Rule"])).min(1).max(6).optional(),
      limit: z.int().min(1).max(50).prefault(10),
      offset: z.int().min(0).prefault(0),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  get_law: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      article: z.union([z.string().max(100), z.number()]).optional(),
      paragraph: z.int().min(1).optional(),
      item: z.union([z.number(), z.string().max(100)]).optional(),
      subitem: z.string().max(100).optional(),
      appendix: z.string().min(1).max(300).optional(),
      suppl_index: z.int().min(1).optional(),
      suppl: z.string().min(1).max(100).optional(),
      format: z.enum(["markdown","json","toc"]).prefault("markdown"),
      reading_aid: z.boolean().optional(),
      as_applied: z.boolean().optional(),
      page: z.int().min(1).optional(),
      cursor: z.string().min(1).max(40).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  get_toc: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      path: z.string().max(200).optional(),
      depth: z.int().min(1).optional(),
      suppl: z.enum(["list","full","none"]).prefault("list"),
      with_amend_titles: z.boolean().prefault(false),
      format: z.enum(["both","markdown","tree"]).prefault("both"),
      page: z.int().min(1).optional(),
      cursor: z.string().min(1).max(40).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  get_law_range: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      part: z.union([z.string().max(50), z.number()]).optional(),
      chapter: z.union([z.string().max(50), z.number()]).optional(),
      section: z.union([z.string().max(50), z.number()]).optional(),
      subsection: z.union([z.string().max(50), z.number()]).optional(),
      division: z.union([z.string().max(50), z.number()]).optional(),
      path: z.string().max(200).optional(),
      heading: z.string().min(1).max(200).optional(),
      suppl_index: z.int().min(1).optional(),
      suppl: z.string().min(1).max(100).optional(),
      whole: z.boolean().optional(),
      from_article: z.union([z.string().max(100), z.number()]).optional(),
      to_article: z.union([z.string().max(100), z.number()]).optional(),
      cursor: z.string().min(1).max(40).optional(),
      max_chars: z.int().min(2000).max(120000).prefault(14000),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  search_fulltext: () =>
    z.strictObject({
      keyword: z.string().min(1).max(8000),
      mode: z.enum(["keyword","question"]).prefault("keyword"),
      laws: z.array(z.string().min(0).max(200)).min(0).max(10).optional(),
      terms: z.array(z.string().min(0).max(100)).min(0).max(20).optional(),
      law_name: z.string().min(1).max(300).optional(),
      law_type: z.enum(["Constitution","Act","CabinetOrder","ImperialOrder","MinisterialOrdinance","Rule"]).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      limit: z.int().min(1).max(30).prefault(10),
      offset: z.int().min(0).max(1000000).prefault(0),
      scan_body: z.boolean().prefault(false),
    }),
  resolve_abbreviation: () =>
    z.strictObject({
      abbr: z.string().min(1).max(300),
      search_egov: z.boolean().prefault(false),
    }),
  get_law_revisions: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      latest: z.int().min(1).optional(),
    }),
  explain_law_type: () =>
    z.strictObject({
      name: z.string().min(1).max(300),
    }),
  get_related_laws: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      offset: z.int().min(0).prefault(0),
    }),
  get_article_references: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      article: z.union([z.string().min(1).max(100), z.number()]),
      paragraph: z.int().min(1).optional(),
      suppl_index: z.int().min(1).optional(),
      delegations_only: z.boolean().optional(),
      offset: z.int().min(0).prefault(0),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  verify_citations: () =>
    z.strictObject({
      citations: z.array(z.strictObject({
        law_name: z.string().max(300).optional(),
        law_id: z.string().max(300).optional(),
        article: z.string().min(1).max(100),
        paragraph: z.int().min(1).optional(),
        item: z.union([z.string(), z.number()]).optional(),
        suppl_index: z.int().min(1).optional(),
        caption: z.string().max(200).optional(),
        quotation: z.string().max(2000).optional(),
        label: z.string().optional(),
      })).max(50),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  list_attachments: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      heading: z.string().max(200).optional(),
      offset: z.int().min(0).prefault(0),
    }),
  get_attachment: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      src: z.string().max(500).optional(),
      heading: z.string().max(200).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      save: z.boolean().prefault(false),
      image: z.boolean().prefault(false),
    }),
  get_law_file: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      file_type: z.enum(["xml","json","html","rtf","docx"]),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      revision_id: z.string().max(60).optional(),
      pin: z.boolean().prefault(false),
      save: z.boolean().prefault(false),
    }),
  get_citing_provisions: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      article: z.union([z.string().min(1).max(100), z.number()]),
      paragraph: z.int().min(1).optional(),
      suppl_index: z.int().min(1).optional(),
      relation: z.enum(["penalty","reread","exception","mutatis_mutandis","implementation","transitional","citation","overriding"]).optional(),
      as_read: z.boolean().optional(),
      offset: z.int().min(0).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  get_definitions: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      article: z.union([z.string().min(1).max(100), z.number()]).optional(),
      paragraph: z.int().min(1).optional(),
      suppl_index: z.int().min(1).optional(),
      term: z.string().min(1).max(100).optional(),
      offset: z.int().min(0).prefault(0),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
    }),
  compare_law: () =>
    z.strictObject({
      law_name: z.string().min(1).max(300),
      from: z.string().max(100).optional(),
      to: z.string().max(100).optional(),
      amendment: z.string().max(300).optional(),
      article: z.union([z.string().max(100), z.number()]).optional(),
      suppl: z.string().max(99).optional(),
      path: z.string().max(200).optional(),
      view: z.enum(["folded","full","renumbering"]).optional(),
      format: z.enum(["markdown","json","html"]).prefault("markdown"),
      page: z.int().min(1).max(999999).prefault(1),
      cursor: z.string().min(1).max(40).optional(),
    }),
  get_upcoming_changes: () =>
    z.strictObject({
      laws: z.array(z.string().min(1).max(300)).min(1).max(200),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      until: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      articles: z.array(z.string().min(0).max(5000)).min(0).max(200).optional(),
      orders: z.boolean().optional(),
      limit: z.int().min(1).max(50).prefault(20),
      offset: z.int().min(0).max(100000).prefault(0),
      rules_offset: z.int().min(1).max(100000).optional(),
    }),
  check_document: () =>
    z.strictObject({
      text: z.string().min(1).max(3000000),
      written_at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      aliases: z.array(z.strictObject({
        name: z.string().min(1).max(30),
        law: z.string().min(1).max(200),
      })).max(50).optional(),
      at: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/).optional(),
      offset: z.int().min(0).max(1000000).prefault(0),
    }),
  get_amendment: () =>
    z.strictObject({
      name: z.string().min(1).max(300),
      law_name: z.string().min(1).max(300).optional(),
      offset: z.int().min(0).max(99999).prefault(0),
    }),
  manage_store: () =>
    z.strictObject({
      action: z.enum(["status","build"]),
    }),
};
