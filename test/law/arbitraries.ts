import fc from 'fast-check';

/** Seeded, so that a failure repeats. */
export const holds = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 20260301, numRuns: 300 });

export const widen = (text: string) =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

/** Text made of the characters that names, numbers and dates are made of. */
export const legalText = fc.string({
  unit: fc.constantFrom(
    ...'第条項号のノ_:年月日法律令規則人事院抄（）()、,・ 　-―ー〇一二十百千元019０９昭和平成RHaＡｱﾞが②\n',
  ),
  maxLength: 24,
});
