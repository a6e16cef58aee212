import fc from 'fast-check';
import { compareTranscript, readTranscript, writeTranscript } from '../../src/session/transcripts/format.js';
import { playCommands } from '../../src/session/transcripts/play.js';
import { scenarioOf } from '../support/game.js';

const HEADER = { scenario: 'game.yaml', seed: 0 };

const world = (inscription) =>
  scenarioOf({
    start: 'hall',
    rooms: { hall: { description: inscription, exits: { up: 'loft' } }, loft: { exits: { down: 'hall' } } },
  });
const [OLD, NEW] = [world('A sign.\n# 1 Keep out\n> this way'), world('No sign.')];

const made = (scenario, commands, older) =>
  writeTranscript(
    HEADER,
    commands,
    playCommands(scenario, 0, commands),
    older && readTranscript(older).value,
  );

function differencesIn(text, scenario) {
  const transcript = readTranscript(text).value;
  return compareTranscript(transcript, playCommands(scenario, 0, transcript.commands));
}

const commands = fc.array(fc.constantFrom('up', 'down', 'look', 'fly', 'quit'), { maxLength: 8 });
const notesIn = (text) => text.match(/# note \d+/g) ?? [];

/** Puts numbered comments before some lines, and at the end of some commands. */
function annotated(text, places) {
  const lines = text.split('\n');
  return lines
    .map((line, row) => {
      if (row < 4 || !places.includes(row)) return line;
      return line.startsWith('>') && row % 2 ? `${line} # note ${row}` : `# note ${row}\n${line}`;
    })
    .join('\n');
}

test('comments are no difference wherever they stand, and an update keeps them and every command in order', () => {
  fc.assert(
    fc.property(commands, fc.array(fc.nat(40)), (script, places) => {
      const text = annotated(made(OLD, script), places);
      expect(differencesIn(text, OLD)).toEqual([]);
      const updated = made(NEW, readTranscript(text).value.commands, text);
      expect(differencesIn(updated, NEW)).toEqual([]);
      expect(notesIn(updated)).toEqual(notesIn(text));
      expect(updated.match(/^> \w+/gm) ?? []).toEqual(script.map((command) => `> ${command}`));
      expect(updated).not.toContain('Keep out');
    }),
  );
});

test('a transcript that is made again from another script loses no comment', () => {
  fc.assert(
    fc.property(commands, commands, fc.array(fc.nat(40)), (script, other, places) => {
      const text = annotated(made(OLD, script), places);
      const remade = made(NEW, other, text);
      expect(differencesIn(remade, NEW)).toEqual([]);
      expect(notesIn(remade).sort()).toEqual(notesIn(text).sort());
    }),
  );
});

test('prose that starts like a comment is missed when it goes', () => {
  expect(differencesIn(made(OLD, []), world('A sign.\n> this way'))).toHaveLength(1);
});

test('zuul 1.0 put no backslash before such prose, and its transcripts still pass', () => {
  const released = made(OLD, ['look']).replaceAll('\\# 1', '# 1');
  expect(released).toContain('\n# 1 Keep out\n');
  expect(differencesIn(released, OLD)).toEqual([]);
  expect(differencesIn(released, world('A sign.\n# 2 Keep out\n> this way'))).toHaveLength(2);
});
