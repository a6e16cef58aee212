import type { DeadEndFinding, Findings, WinFinding } from '../solver/check.js';
import { count, list } from '../text/english.js';
import { quote } from '../text/printable.js';
import { EXIT } from './failure.js';

const indented = (script: readonly string[] | null) => (script ?? []).map((command) => `  ${command}`);

function endlessFault({ endless }: Findings): string[] {
  if (!endless) return [];
  const when = endless.length === 0 ? 'as the game opens' : `after: ${endless.join('; ')}`;
  return [`events set each other off for ever ${when}`];
}

function difficulties({ hardParts, doubtfulBags }: Findings): string[] {
  if (hardParts.length === 0) return [];
  return [
    `What made it hard: ${list(hardParts.map(quote))}.`,
    doubtfulBags.length > 0
      ? `A player who puts nothing in ${list(doubtfulBags.map(quote), 'or')} meets no dead end.`
      : 'To judge the rest of the game, check a copy in which the first of these is simpler.',
  ];
}

export function exitCodeFor(findings: Findings, hasQuests: boolean): number {
  const { winnable, deadEndFree, challenge, endless } = findings;
  const answers = hasQuests ? [winnable, deadEndFree, challenge ? challenge.winnable : true] : [];
  if (endless || answers.includes(false)) return EXIT.fault;
  return answers.includes(null) ? EXIT.undecided : EXIT.fine;
}

export function asJson(findings: Findings): string {
  const { winnable, deadEndFree, walkthrough, deadEnds, challenge, hardParts } = findings;
  const { script: deadEnd = null, fatalStep = null } =
    deadEnds.find(({ intended }) => intended === null) ?? {};
  const warnings = [...endlessFault(findings), ...findings.warnings];
  return JSON.stringify({
    winnable,
    deadEndFree,
    walkthrough,
    deadEnd,
    fatalStep,
    challenge,
    warnings,
    deadEnds,
    hardParts,
  });
}

export function asProse(findings: Findings, hasQuests: boolean, whyUndecided: string): string {
  const { deadEndFree, deadEnds, challenge } = findings;
  const answer = (truth: boolean | null) =>
    truth === null ? `undecided (${whyUndecided})` : truth ? 'yes' : 'no';
  const winning = (question: string, { winnable, walkthrough }: WinFinding) =>
    `${question}: ${answer(winnable)}${walkthrough ? `, in ${count(walkthrough.length, 'command')}` : ''}.`;
  const script = (title: string, commands: readonly string[] | null | undefined) =>
    commands?.length ? [`${title}:`, ...indented(commands)] : [];
  const titleOf = ({ intended }: DeadEndFinding, index: number) =>
    `Dead end${deadEnds.length > 1 ? ` ${index + 1}` : ''}${intended === null ? '' : ` (intended, as ${quote(intended)})`}`;
  const isPlain = deadEnds.length === 1 && deadEnds[0]?.intended === null;
  const verdicts = [
    winning('Winnable', findings),
    ...(challenge ? [winning('Winnable in challenge mode', challenge)] : []),
    `Free of dead ends: ${answer(deadEndFree)}${deadEndFree && deadEnds.length > 0 ? ', but for those intended' : ''}.`,
    ...deadEnds.map((deadEnd, index) =>
      isPlain ? deadEnd.fatalStep : `${titleOf(deadEnd, index)}: ${deadEnd.fatalStep}`,
    ),
    ...difficulties(findings),
  ];
  // The verdicts come last, so that long scripts do not scroll them away.
  const sections = [
    script('Walkthrough', findings.walkthrough),
    script('Walkthrough for challenge mode', challenge?.walkthrough),
    ...deadEnds.map((deadEnd, index) => script(titleOf(deadEnd, index), deadEnd.script)),
    findings.warnings.map((warning) => `Warning: ${warning}.`),
    endlessFault(findings).map((fault) => `Fault: ${fault}.`),
    hasQuests ? verdicts : ['There are no quests, so there is nothing to win and nothing to prove.'],
  ];
  return sections.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}
