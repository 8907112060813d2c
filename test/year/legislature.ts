// Made-up laws that change every day. Each text has a mark of its own, by which a reply can be told from any other.
import { addDays } from '../../src/law/dates.ts';
import { article, law } from '../fixtures/builder.ts';
import { type Change, changed } from '../stand-in/changes.ts';
import { type Law, type Revision, revisionOn } from '../stand-in/model.ts';
import type { Random } from '../support/random.ts';

const NOTE = '政令で定める日';
const FIRST_LAWS = 24;

export const markIn = (text: string): string | undefined => /印\d+号/.exec(text)?.[0];

export function createLegislature(random: Random, start: string) {
  const laws = new Map<string, Law>();
  const events: Record<string, number> = {};
  let serial = 0;
  const mark = (): string => `印${++serial}号`;
  const body = () => [
    article(1, '目的', `この法律は、${mark()}の事項を定める。`),
    article(2, '委任', '細目は、政令で定める。'),
  ];
  const amender = (): string => `506AC${String(++serial).padStart(10, '0')}`;

  function enact(promulgated: string, enforced: string): void {
    const number = 700 + laws.size;
    const id = `430AC0000000${number}`;
    laws.set(id, law({ id, title: `年次第${number}法`, promulgated, enforced, body: body() }));
  }
  while (laws.size < FIRST_LAWS) enact(addDays(start, -900), addDays(start, -800));

  /** Undefined when the law has nothing to which the event could happen. */
  async function changeOf(kind: string, { id, revisions }: Law, today: string): Promise<Change | undefined> {
    const current = revisions.findLast(({ date }) => date <= today);
    const pending = revisions.filter(({ date }) => date > today);
    // Few dates, so that revisions come to share one.
    const later = (): string =>
      addDays(start, 15 * Math.ceil((Date.parse(today) - Date.parse(start)) / 864e5 / 15 + 0.1 + random.below(8)));
    const one: Revision | undefined = pending.length > 0 ? random.pick(pending) : undefined;
    if (!current) return undefined;
    switch (kind) {
      case 'amendment': {
        const date = random.below(5) === 0 ? today : later();
        const note = date > today && random.below(2) === 0 ? NOTE : undefined;
        // An amending law may have several stages.
        const stageOf = one && one.date !== date && random.below(3) === 0 ? one.by?.id : undefined;
        const isTaken = revisions.some((other) => other.date === date && other.by?.id === stageOf);
        return { law: id, amend: { date, by: (!isTaken && stageOf) || amender(), note, body: body() } };
      }
      case 'correction': {
        const on = random.pick([current, ...pending]).date;
        const old = markIn(await (revisions.findLast(({ date }) => date <= on) as Revision).xml());
        return { law: id, on, correct: { [old ?? '']: mark() } };
      }
      case 'moved date':
        return one && revisions.findLast(({ date }) => date === one.date)?.note
          ? { law: id, move: { from: one.date, to: later() } }
          : undefined;
      case 'withdrawal':
        return one && { law: id, withdraw: one.date };
      default:
        return one
          ? undefined
          : { law: id, amend: { date: random.pick([today, later()]), by: amender(), repeal: 'Repeal' } };
    }
  }

  return {
    events,
    laws: (): Law[] => [...laws.values()],
    inForce: (day: string): Law[] => [...laws.values()].filter((one) => revisionOn(one, day)),
    /** One day's business, done at `stamp`. */
    async sit(today: string, stamp: string): Promise<void> {
      const chances = { amendment: 100, correction: 30, 'moved date': 40, withdrawal: 10, repeal: 8, enactment: 5 };
      for (const [kind, percent] of Object.entries(chances)) {
        if (random.below(100) >= percent) continue;
        const standing = [...laws.values()].filter(({ revisions }) => !revisions.some(({ repeal }) => repeal));
        const target = random.pick(standing);
        const change = kind === 'enactment' ? undefined : await changeOf(kind, target, today);
        if (change) laws.set(target.id, changed(target, change, today, stamp));
        else if (kind === 'enactment') enact(today, addDays(today, 1 + random.below(40)));
        else continue;
        events[kind] = (events[kind] ?? 0) + 1;
      }
    },
  };
}
