import { soundtrackAtSea } from '../../music/playing.js';
import { LARGEST_GHOST_MB, raceRecordedIn, readGhost, recordedSeed } from '../../session/sea/ghost.js';
import { isSeries, type Programme, type Race, raceFrom, SERIES } from '../../session/sea/programme.js';
import { list } from '../../text/english.js';
import type { BestRun } from '../../view/sea/scene.js';
import { raceOf } from '../../world/race.js';
import type { ScenarioData } from '../../world/scenario.js';
import { Failure } from '../failure.js';
import { textOf, withFile } from '../files/read.js';
import { fileNamed, find } from '../library.js';
import { setResetCodes } from '../stdio.js';
import { isScripted, type SailOptions, wantsPlainText } from './options.js';
import { playScenario } from './play.js';
import { bundledProgramme } from './programme.js';

function raceIn(data: ScenarioData, name: string, { voyage, rules }: SailOptions): ScenarioData {
  const chosen = data.voyages.find(([id]) => voyage === undefined || id === voyage);
  if (!chosen) {
    const ids = data.voyages.map(([id]) => id);
    throw new Failure(
      ids.length > 0 ? `${name}: its voyages are ${list(ids)}` : `${name}: it has no voyage to sail`,
    );
  }
  const [id, course] = chosen;
  const race = raceOf(
    data.race ? id : `${data.id} ${id}`,
    { ...course, rules: rules ?? course.rules },
    data.race?.seed ?? 0,
  );
  return { ...race, soundtrack: soundtrackAtSea(data, id) };
}

/** Undefined if the player would rather not sail after all. */
async function chooseCourse(programme: Programme, options: SailOptions): Promise<string | undefined> {
  if (isScripted(options)) throw new Failure(`Name a course: ${list(programme.names, 'or')}.`);
  if (wantsPlainText(options))
    return (await import('../../ui/plain.js')).askForCourse(programme, options.seed);
  const terminal = (await import('../../ui/terminal/terminal.js')).openTerminal(setResetCodes);
  return (await import('../../ui/sea/chooser.js')).offerCourses(programme, terminal, options.seed);
}

async function raceNamed(
  programme: Programme,
  name: string,
  options: SailOptions,
  ghost?: string,
): Promise<Race> {
  const stem = name.toLowerCase();
  const isHidden = options.voyage !== undefined || (isSeries(stem) && fileNamed(name) !== undefined);
  if (isSeries(stem) && !isHidden && options.rules === 'classic')
    throw new Failure(`${name}: its courses go upwind, where classic rules cannot. Leave out --rules.`);
  // Any random course will do, so it may as well be the ghost's.
  const seed = options.seed ?? (stem === 'random' && ghost ? recordedSeed(ghost) : undefined);
  const listed = isHidden ? undefined : programme.race(stem, seed);
  return listed ?? raceFrom(raceIn(await find(name, 'course', SERIES), name, options), seed);
}

function ghostOn(programme: Programme, race: Race, path: string, text: string): BestRun {
  const ghost = readGhost(text, race);
  if (ghost.kind === 'run') return ghost.run;
  const own = raceRecordedIn(text, programme);
  const remedy =
    own && readGhost(text, own).kind === 'run'
      ? ` Try "zuul sail ${own.name} --seed ${own.seed}".`
      : ghost.seed !== undefined && ` Try --seed ${ghost.seed}.`;
  throw new Failure(`${path}: cannot race this ghost: ${ghost.refusal}.${remedy || ''}`);
}

async function raceWanted(
  programme: Programme,
  named: string | undefined,
  options: SailOptions,
  ghost?: string,
): Promise<Race | undefined> {
  const recorded = named === undefined && ghost ? raceRecordedIn(ghost, programme) : undefined;
  const name = named ?? recorded?.name ?? (await chooseCourse(programme, options));
  if (name === undefined) return undefined;
  return raceNamed(programme, name, { ...options, seed: options.seed ?? recorded?.seed }, ghost);
}

export async function sail(named: string | undefined, options: SailOptions): Promise<void> {
  const { ghost: path } = options;
  const ghost = path === undefined ? undefined : withFile(path, () => textOf(path, LARGEST_GHOST_MB));
  const programme = bundledProgramme(isScripted(options), options);
  const race = await raceWanted(programme, named, options, ghost);
  if (!race) return;
  programme.current = race;
  if (path !== undefined) programme.friend = { race, run: ghostOn(programme, race, path, ghost ?? '') };
  await playScenario(race.scenario, { ...options, programme });
}
