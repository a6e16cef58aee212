import fc from 'fast-check';
import { draw, MAX_SEED, noise } from '../src/random.js';

const seeds = fc.integer({ min: 0, max: MAX_SEED });

test('a die rolled 6,000 times shows each face about 1,000 times', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  let random = 0;
  for (let roll = 0; roll < 6000; roll++) {
    const [face, next] = draw(random, 6);
    counts[face]++;
    random = next;
  }
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('noise is a fraction, and differs from stream to stream', () => {
  fc.assert(
    fc.property(seeds, fc.nat(100_000), (seed, index) => {
      const value = noise(seed, 0, index);
      expect(value).toBeGreaterThanOrEqual(0);
      expect(value).toBeLessThan(1);
      expect(noise(seed, 1, index)).not.toBe(value);
    }),
  );
});
