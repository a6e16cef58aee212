import { readScenario } from '../../src/scenario/read.js';

export const HALL = 'start: hall\nrooms:\n  hall: {}\n';

export const faultsIn = (text) => readScenario(text).faults ?? [];

/** Expects exactly one fault at each ‸ in the text, with these words in their messages. */
export function expectFaults(marked, ...messages) {
  const places = marked
    .split('\n')
    .flatMap((line, row) =>
      [...line.matchAll(/‸/g)].map(({ index }, earlier) => ({ line: row + 1, column: index + 1 - earlier })),
    );
  expect(places).toHaveLength(messages.length);
  expect(faultsIn(marked.replaceAll('‸', ''))).toEqual(
    places.map((place, index) => ({ ...place, message: expect.stringContaining(messages[index]) })),
  );
}
