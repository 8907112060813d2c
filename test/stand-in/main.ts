// npm run stand-in -- [--zip <bulk-layout zip>]… [--fixtures <set>]… [--port 8787] [--today 2026-03-01] [--latency 300]
import { parseArgs } from 'node:util';
import { isCalendarDay } from '../../src/law/dates.ts';
import { CORPUS_DAY } from '../shared.ts';
import { lawsInZips, loadFixtures, startStandIn } from './index.ts';

const { zip, fixtures, port, today, latency } = parseArgs({
  options: {
    zip: { type: 'string', multiple: true },
    fixtures: { type: 'string', multiple: true },
    port: { type: 'string', default: '8787' },
    latency: { type: 'string', default: '0' },
    today: { type: 'string', default: CORPUS_DAY },
  },
}).values;
if (!isCalendarDay(today)) throw new Error(`--today is not a date: ${today}`);

const laws = [...(fixtures || !zip ? await loadFixtures(fixtures) : []), ...(await lawsInZips(zip ?? []))];
const { origin } = await startStandIn({
  laws,
  now: () => new Date(`${today}T12:00:00+09:00`),
  port: Number(port),
  latencyMs: Number(latency),
});
console.log(`Serving ${laws.length} laws as of ${today}. Use HOUKI_EGOV_BASE_URL=${origin}`);
