import fc from 'fast-check';
import { assigned, differences, entries, lookUp, without } from '../../src/world/table.js';

const key = fc.oneof(fc.string({ maxLength: 2 }), fc.constantFrom('__proto__', 'constructor'));
const edits = fc.array(fc.tuple(key, fc.option(fc.nat())), { size: 'large' });
const edited = (table, [name, value]) =>
  value === null ? without(table, name) : assigned(table, name, value);
const depth = (node) => (node ? 1 + Math.max(depth(node.left), depth(node.right)) : 0);

test('a table agrees with a Map, and its shape depends only on what it holds', () => {
  fc.assert(
    fc.property(edits, (changes) => {
      const model = new Map();
      for (const [name, value] of changes) value === null ? model.delete(name) : model.set(name, value);
      const table = changes.reduce(edited, null);
      const sorted = [...model].sort(([a], [b]) => (a < b ? -1 : 1));
      expect(entries(table)).toEqual(sorted);
      for (const [name] of changes) expect(lookUp(table, name)).toBe(model.get(name));
      expect(sorted.reduce(edited, null)).toEqual(table);
    }),
  );
});

test('the differences between two tables turn one into the other', () => {
  fc.assert(
    fc.property(edits, edits, (first, second) => {
      const from = first.reduce(edited, null);
      const to = second.slice(0, 5).reduce(edited, from);
      expect(differences(from, to).length).toBeLessThanOrEqual(5);
      expect(differences(from, to).reduce(edited, from)).toEqual(to);
    }),
  );
});

test('keys that arrive in order leave it shallow', () => {
  const rooms = Array.from({ length: 10_000 }, (_, n) => [`room-${String(n).padStart(5, '0')}`, n]);
  expect(depth(rooms.reduce(edited, null))).toBeLessThan(45);
});
