/**
 * One law of the dictionary: its usual short name, its title, and its id and number where they are certain.
 * Every name is spelt as `nameKey` spells it, so that finding one needs no index.
 */
export type Row = [abbr: string, title: string, id: string | null, num: string | null, more?: More];

export interface More {
  /** Other short names. */
  aliases?: string[];
  /** Subjects that people type for the law that mainly governs them. */
  topics?: string[];
  /** Its titles and short names from before it was renamed. */
  formerly?: string[];
  /** A promulgated change of title. */
  becomes?: { on: string; title: string };
  /**
   * - `court_rule`, `amending`: real, but not known to have an entry on e-Gov
   * - `unknown`: people type it, but no law of that title is known
   * - `circular`: issued by the National Tax Agency, and served by houki-nta
   */
  status?: 'repealed' | 'court_rule' | 'amending' | 'unknown' | 'circular';
}
