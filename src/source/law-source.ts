import { createEgovClient, type EgovClient, type Timing } from '../egov/client.ts';
import { DEFAULT_TIMING } from '../egov/traffic.ts';
import { dayInJapan } from '../law/dates.ts';
import { type Config, type Environment, readConfig } from '../runtime/config.ts';
import type { StoreProblem } from '../store/file.ts';
import type { Store } from '../store/store.ts';
import { watchStore } from '../store/watch.ts';

export interface LawSourceOptions {
  env: Environment;
  now?: () => Date;
  timing?: Partial<Timing>;
}

/** Everything that tools read from. One serves all of a process's calls. */
export interface LawSource {
  config: Config;
  /** The total time of an MCP call. */
  deadlineMs: number;
  now(): Date;
  /** In Japan. */
  today(): string;
  /** Whether the law's text can be read without downloading it. */
  isLocal(lawId: string): boolean;
  /** Whether a name that is not found is no law's. Otherwise only some laws were searched. */
  listsEveryLaw: boolean;
  /** Whether files can be fetched. */
  canDownload: boolean;
  /** Whether the laws that cite a given one can be found. Otherwise only a law's own links are known. */
  knowsCitingLaws(): boolean;
  /** A new object whenever what is held locally changes: the owner, for `memoize`, of whatever is derived from it. */
  version(): object;
  /** Runs `work` on the same store with no request, and with caches of its own that are then thrown away. */
  onTrial(work: (lawSource: LawSource) => Promise<unknown>): Promise<void>;

  // The rest is for src/source alone.
  /** A new object whenever the clock is set back: the owner of what expires by it, which would else turn fresh again. */
  clockRun(): object;
  egov: EgovClient;
  /** A store that is built or replaced later is picked up without a restart. */
  store(): Store | undefined;
  /** Why `store()` gives none. */
  storeProblem(): StoreProblem | undefined;
}

export function createLawSource({ env, now = () => new Date(), timing }: LawSourceOptions): LawSource {
  const config = readConfig(env);
  const current = watchStore(config.storePath);
  const store = (): Store | undefined => {
    const found = current();
    return typeof found === 'string' ? undefined : found;
  };
  const clockRun = watchClock(now);
  return {
    config,
    deadlineMs: timing?.deadlineMs ?? DEFAULT_TIMING.deadlineMs,
    now,
    isLocal: (lawId) => store()?.law(lawId) !== undefined,
    listsEveryLaw: !config.offline,
    canDownload: !config.offline,
    knowsCitingLaws: () => store()?.hasIndex('links') ?? false,
    version: () => store()?.derived(clockRun()) ?? clockRun(),
    async onTrial(work) {
      const trial = createLawSource({ env: { ...env, HOUKI_EGOV_OFFLINE: '1' }, now });
      await work(trial).finally(() => trial.store()?.close());
    },
    clockRun,
    today: () => dayInJapan(now()),
    egov: createEgovClient({ ...config, now, timing: { ...(!config.isPaced && { pace: undefined }), ...timing } }),
    store,
    storeProblem() {
      const store = current();
      return typeof store === 'string' ? store : undefined;
    },
  };
}

// Time servers correct a clock by less.
const SET_BACK_MS = 60_000;

/** Each run is a function that makes an object, so that a store can derive its version from it. */
function watchClock(now: () => Date): () => () => object {
  const newRun = () => (): object => ({});
  let run = newRun();
  let last = 0;
  return () => {
    const time = now().getTime();
    if (time < last - SET_BACK_MS) run = newRun();
    last = time;
    return run;
  };
}
