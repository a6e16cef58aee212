import chalk, { Chalk } from 'chalk';
import { diffArrays, diffWordsWithSpace } from 'diff';
import type { Difference } from '../../session/transcripts/format.js';
import { count } from '../../text/english.js';

const MOST_SHOWN = 10;
/** Past this many edits, two texts have too little in common to be worth aligning. */
const EFFORT = { maxEditLength: 200 };

const pen = new Chalk({ level: process.env.NO_COLOR ? 0 : chalk.level });
const gone = (line: string) => pen.red(`- ${line}`);
const come = (line: string) => pen.green(`+ ${line}`);

/** A line is often a whole paragraph, so where one has been reworded, the words that changed stand out. */
function replaced(before: readonly string[], after: readonly string[]): string[] {
  const isReworded = before.length === 1 && after.length === 1;
  const words = isReworded && diffWordsWithSpace(before.join(), after.join(), EFFORT);
  if (!words) return [...before.map(gone), ...after.map(come)];
  const without = (change: 'added' | 'removed') =>
    words
      .filter((word) => !word[change])
      .map(({ value, added, removed }) => (added || removed ? pen.inverse(value) : value))
      .join('');
  return [gone(without('added')), come(without('removed'))];
}

function linesOf({ before, after }: Difference): string[] {
  const runs = diffArrays([...before], [...after], EFFORT);
  if (!runs) return replaced(before, after);
  return runs.flatMap(({ value, added, removed }, index) => {
    const next = runs[index + 1];
    if (removed) return replaced(value, next?.added ? next.value : []);
    if (added) return runs[index - 1]?.removed ? [] : value.map(come);
    return value.map((line) => `  ${line}`);
  });
}

/** Each command that is now answered differently, with what was recorded (-) and what the game says (+). */
export function diffReport(path: string, differences: readonly Difference[]): string {
  const surplus = differences.length - MOST_SHOWN;
  const paragraphs = [
    pen.bold(`differs  ${path} (${count(differences.length, 'difference')})`),
    ...differences
      .slice(0, MOST_SHOWN)
      .map((each) => [pen.bold(`${path}:${each.line}:`), ...linesOf(each)].join('\n')),
    ...(surplus > 0 ? [`and ${surplus} more.`] : []),
  ];
  return `${paragraphs.join('\n\n')}\n\n`;
}
