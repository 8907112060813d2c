/** What the parser makes of a spec, and all that the checks and emitters see. Plain data. */
import type { Example, WrittenExample } from './example.ts';

export interface Problem {
  file: string;
  line: number;
  message: string;
}

export type Report = (line: number, message: string) => void;

export interface Bounds {
  min?: number;
  max?: number;
}

export type Type =
  | ({ kind: 'string' | 'integer' | 'number' } & Bounds)
  | { kind: 'boolean' | 'date' | 'object' | 'null' }
  | { kind: 'enum'; values: string[] }
  | ({ kind: 'list'; item: Type } & Bounds)
  | { kind: 'map'; value: Type }
  | { kind: 'union'; members: Type[] }
  | { kind: 'record'; fields: Field[]; base?: Reference }
  | Reference;

export interface Reference {
  kind: 'named';
  name: string;
  /** The declaring spec, known once specs are linked. */
  spec?: string;
}

export interface Field {
  line: number;
  name: string;
  /** May be left out, which a field with a default always may. */
  optional: boolean;
  type: Type;
  default?: unknown;
  description: string;
  blankHint?: string;
}

export interface NamedType {
  line: number;
  name: string;
  type: Type;
  prose: string;
}

export const ANNOTATIONS = ['readOnly', 'destructive', 'idempotent', 'openWorld'] as const;

export interface Tool {
  line: number;
  title: string;
  description: string;
  order: number;
  annotations: string[];
  sample: Record<string, unknown>;
}

export interface ErrorCode {
  line: number;
  name: string;
  retryable: boolean;
  meaning: string;
  remedy: string;
}

export interface ErrorRow {
  line: number;
  name: string;
  code: string;
  error: string;
  hint?: string;
  retryable?: boolean;
}

export interface Message {
  line: number;
  name: string;
  text: string;
}

export interface Prompt extends Message {
  title: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
}

export interface Resource {
  line: number;
  name: string;
  title: string;
  description: string;
  uriTemplate: string;
  mimeType: string;
}

export interface Requirement {
  line: number;
  id: string;
  sentence: string;
  /** Markdown, examples included. */
  body: string;
  examples: WrittenExample[];
}

export interface Spec {
  name: string;
  file: string;
  summary: string;
  tool?: Tool;
  arguments: Field[];
  result: Field[];
  types: NamedType[];
  codes: ErrorCode[];
  errors: ErrorRow[];
  messages: Message[];
  prompts: Prompt[];
  resources: Resource[];
  departures: string[];
  requirements: Requirement[];
  /** The Markdown of each section that is not taken into the fields above, by heading. */
  prose: Map<string, string>;
  /** Words outside examples that are written like a spec ID or an error code. */
  mentions: { line: number; word: string }[];
  /** By the title under which an example is shown, one reply a step. */
  replies: Record<string, unknown[]>;
}

export type ToolSpec = Spec & { tool: Tool };

/** Specs that are linked and checked. */
export interface Project {
  specs: Spec[];
  /** In tools/list order. */
  tools: ToolSpec[];
  codes: ErrorCode[];
  examples: Example[];
}
