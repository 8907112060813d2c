// Another client was blocked for about 15 minutes after 40 s at 4 requests a second. e-Gov's own rule is not known.
const WINDOW_MS = 40_000;
const MAX_REQUESTS = 150;
const BLOCK_MS = 15 * 60_000;

/** Told the time of each request, says whether it is turned away. */
export function blocker(): (time: number) => boolean {
  let recent: number[] = [];
  let until = 0;
  return (time) => {
    recent = [...recent.filter((earlier) => time - earlier < WINDOW_MS), time];
    if (recent.length > MAX_REQUESTS) until = time + BLOCK_MS;
    return time < until;
  };
}
