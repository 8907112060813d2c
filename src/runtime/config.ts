import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const EGOV_ORIGIN = 'https://laws.e-gov.go.jp';

/** Variables that hold a positive integer, with their defaults, in the order in which they are checked. */
export const NUMERIC_DEFAULTS = {
  HOUKI_EGOV_BULK_RETRY: 3,
  HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS: 90,
  HOUKI_EGOV_CONCURRENCY: 4,
} as const;

export type NumericVariable = keyof typeof NUMERIC_DEFAULTS;

export interface Config {
  baseUrl: string;
  offline: boolean;
  autoSync: boolean;
  /** Whether the model-written data is used. Law names always are. */
  editorial: boolean;
  /** False only against a stand-in for e-Gov. */
  isPaced: boolean;
  paceFile: string;
  hasProxy: boolean;
  debug: boolean;
  home: string;
  /** Absolute. */
  storePath: string;
  /** The variable that chose `storePath`, with its value as given. */
  storePathFrom: { variable: 'HOUKI_EGOV_DB_PATH' | 'XDG_CACHE_HOME'; value: string } | undefined;
  /** Where revisions fetched from e-Gov are kept. */
  revisionsDir: string;
  filesDir: string;
  bulkAttempts: number;
  syncLimitDays: number;
  concurrency: number;
  /** Numeric variables that were set to something else; their defaults are in use. */
  invalid: { variable: NumericVariable; value: string }[];
}

/** An empty variable counts as unset. */
export function readConfig(env: Environment): Config {
  const home = env.HOME || homedir();
  const cache = resolve(env.XDG_CACHE_HOME || join(home, '.cache'));
  const invalid: Config['invalid'] = [];

  function number(variable: NumericVariable): number {
    const value = env[variable];
    if (value && /^[1-9][0-9]*$/.test(value)) return Number(value);
    if (value) invalid.push({ variable, value });
    return NUMERIC_DEFAULTS[variable];
  }

  const variable = env.HOUKI_EGOV_DB_PATH ? 'HOUKI_EGOV_DB_PATH' : 'XDG_CACHE_HOME';
  const value = env[variable];
  const baseUrl = (env.HOUKI_EGOV_BASE_URL?.trim() || EGOV_ORIGIN).replace(/\/+$/, '');
  return {
    baseUrl,
    offline: isOn(env.HOUKI_EGOV_OFFLINE),
    autoSync: isOn(env.HOUKI_EGOV_AUTO_SYNC || '1'),
    editorial: isOn(env.HOUKI_EGOV_EDITORIAL || '1'),
    isPaced: !/^(?:0|false|no|off)$/i.test(env.HOUKI_EGOV_PACE?.trim() ?? ''),
    paceFile: join(
      cache,
      'houki-mcp',
      'pace',
      baseUrl
        .replace(/^.*?\/\//, '')
        .replace(/[^\w.]+/g, '-')
        .slice(-100),
    ),
    hasProxy: ['https_proxy', 'http_proxy', 'all_proxy'].some((name) => env[name] || env[name.toUpperCase()]),
    debug: isOn(env.DEBUG),
    home,
    storePath: resolve(env.HOUKI_EGOV_DB_PATH || join(cache, 'houki-mcp', 'store.db')),
    storePathFrom: value ? { variable, value } : undefined,
    revisionsDir: join(cache, 'houki-mcp', 'revisions'),
    filesDir: resolve(env.HOUKI_EGOV_FILES_DIR || join(cache, 'houki-egov-mcp', 'files')),
    bulkAttempts: number('HOUKI_EGOV_BULK_RETRY'),
    syncLimitDays: number('HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS'),
    concurrency: number('HOUKI_EGOV_CONCURRENCY'),
    invalid,
  };
}

const isOn = (value: string | undefined): boolean => /^(?:1|true|yes|on)$/i.test(value?.trim() ?? '');
