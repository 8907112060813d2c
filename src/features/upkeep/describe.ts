// The store's state, for a user who has no terminal.
import { messages, type Result } from '../../../generated/specs/manage_store.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import type { LawSource } from '../../source/law-source.ts';
import { isUnderWay } from '../../source/sync/background.ts';
import { needsSync } from '../../source/sync/due.ts';
import { storeProblemText } from '../../source/sync/problems.ts';
import { isReadOnly, readRecord, syncFailure } from '../../source/sync/record.ts';
import { needsFullDownload, writingProblem } from '../../source/sync/request.ts';
import { freeMegabytes, NEEDED_MEGABYTES, STORE_MEGABYTES, ZIP_MEGABYTES } from '../../source/sync/room.ts';
import { lawCount, storeState, syncState } from '../../source/sync/status.ts';

export function describeStore(lawSource: LawSource): Result {
  const isReady = storeState(lawSource) === 'ready';
  const problem = writingProblem(lawSource);
  const problemText = problem && storeProblemText(problem, lawSource.config, messages.buildCall());
  if (problemText && !isReady) return { state: 'unusable', message: problemText };

  const laws = isReady ? lawCount(lawSource) : undefined;
  const day = syncState(lawSource).lastSyncDate ?? undefined;
  const held = laws === undefined ? '' : day ? messages.ready({ laws, day }) : messages.undated({ laws });
  const facts = { laws, last_sync_date: day };
  const { progress, isBuildWanted } = readRecord(lawSource);

  // A build that was cut off resumes a second after the server starts.
  if (isUnderWay(lawSource) || (isBuildWanted && needsSync(lawSource))) {
    const share = progress && Math.floor((100 * progress.done) / Math.max(1, progress.total));
    const step = progress ? messages.progress({ step: messages[progress.step](), percent: share ?? 0 }) : '';
    return {
      state: isReady ? 'syncing' : 'building',
      message: held + messages.working({ progress: step }),
      progress,
      ...facts,
      next_actions: [nextCall('manage_store', { action: 'status' }, messages.askLater())],
    };
  }

  const failure = syncFailure(lawSource);
  const isFull = needsFullDownload(lawSource);
  const [download, disk, free] = [ZIP_MEGABYTES, STORE_MEGABYTES, freeMegabytes(lawSource)];
  const lacksRoom = isFull && free < NEEDED_MEGABYTES;
  const isBehind = isFull || failure !== undefined || (day ?? '') < lawSource.today();
  const sentences = [
    held || messages.none(),
    failure && messages.failed(failure),
    failure && isBuildWanted && messages.willRetry(),
    isFull && messages.size({ download, disk, free }),
    lacksRoom && messages.tooLittleRoom({ needed: NEEDED_MEGABYTES }),
    !lawSource.canDownload && messages.offline(),
    problemText,
  ];
  const canBuild = lawSource.canDownload && !lacksRoom && !problem && !isReadOnly(lawSource);
  const build = nextCall('manage_store', { action: 'build' }, isFull ? messages.build() : messages.retry());
  return {
    state: isReady ? 'ready' : isBuildWanted ? 'building' : 'none',
    message: sentences.filter(Boolean).join(''),
    failure,
    size: isFull ? { download_mb: download, disk_mb: disk, free_mb: free } : undefined,
    ...facts,
    next_actions: isBehind && canBuild ? [build] : undefined,
  };
}
