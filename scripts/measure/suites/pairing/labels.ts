/**
 * Where each article of 個人情報の保護に関する法律 of 2020 stands in 2025. Model-labelled from the captions and opening
 * words of both texts, before any output of the comparison was seen.
 */
export const LABELLED = {
  before: '415AC0000000057_20200126_430AC0000000080',
  after: '415AC0000000057_20250601_504AC0000000068',
  /** Runs of articles: the first old number, the last old number, and the new number of the first. */
  runs: [
    [1, 7, 1],
    [8, 14, 9],
    [15, 16, 17],
    [17, 22, 20],
    [23, 26, 27],
    [27, 35, 32],
    [36, 39, 43],
    [40, 46, 146],
    [47, 49, 47],
    [50, 55, 51],
    [56, 58, 153],
    [59, 74, 130],
    [75, 75, 171],
    [76, 76, 57],
    [77, 77, 170],
    [78, 78, 172],
    [79, 79, 168],
    [80, 81, 174],
    [82, 82, 177],
    [83, 83, 179],
    [84, 84, 178],
    [85, 88, 182],
  ],
} as const;
