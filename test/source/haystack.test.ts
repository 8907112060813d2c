import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Haystack } from '../../src/source/haystack.ts';

const unit = fc.constantFrom(...'民法施行令𠮷');

test('finds the items that a scan does, in order', () => {
  const items = fc.array(fc.string({ unit, maxLength: 8 }), { maxLength: 150, size: 'max' });
  const terms = fc.array(fc.string({ unit, minLength: 1, maxLength: 4 }), { maxLength: 3 });
  fc.assert(
    fc.property(items, terms, (texts, sought) => {
      const found = new Haystack([...texts.entries()], ([, text]) => text).containing(sought);
      expect(found).toEqual([...texts.entries()].filter(([, text]) => sought.some((term) => text.includes(term))));
    }),
    { seed: 7 },
  );
});
