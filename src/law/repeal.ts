/** A repeal (廃止) or lapse (失効). e-Gov does not always give its day. */
export interface Repeal {
  date: string | undefined;
}

/** A law repealed later than `day` was still good on it. One repealed on an unknown day counts as always repealed. */
export const isRepealedOn = (repeal: Repeal | undefined, day: string): boolean =>
  repeal !== undefined && (repeal.date ?? '') <= day;
