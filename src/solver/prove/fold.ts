/**
 * Folds each zone into one place. The player's room becomes a zone, and so does that of a thing put down where no
 * rule cares which room it is in. What can be reached, and won from, is exactly as before (a weak bisimulation).
 *
 * Where the player may not be at leisure, the transitions are more than they can do, and the sure ones are fewer.
 */

import { getOrCreate, groupBy, uniqueBy } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { type Model, stillness, type Valuation } from '../model/model.js';
import {
  eitherOf,
  guardOf,
  type Instruction,
  isTest,
  leavesOf,
  type Program,
  roomIn,
  type Slot,
  signatureOf,
  slotsIn,
  testOf,
} from '../model/program.js';
import { simplified, slice } from '../model/slice.js';
import { dashesIn, type Precision, timed, timeIn } from './leisure.js';
import { Liveness, type ZoneTransition } from './liveness.js';
import { canBePumped, lumped, withLumps } from './pumps.js';
import { type Zones, zonesOf } from './zones.js';

/** A transition in one zone. It has no `HERE` and no jump. */
export interface FoldedTransition extends ZoneTransition {
  /** A room in which it can be taken. */
  readonly site: Id;
  /** What must hold for the player really to be able to take it, from every state that a folded one stands for. */
  readonly sureIf?: Program;
  /** It is several moves in a row, which only the sure transitions need. */
  readonly isDash?: boolean;
}

export class Folding {
  readonly transitions: readonly FoldedTransition[];
  readonly sureTransitions: readonly ZoneTransition[];
  /** Those that can change, or are asked about. */
  readonly slots: readonly Slot[];
  readonly liveness: Liveness;
  readonly intended: Program;
  /** Passes while the player can walk about at will. */
  readonly leisure: Program;
  private readonly zones: Zones;
  private readonly pumped: ReadonlySet<Slot>;
  private readonly rooms: ReadonlyMap<Id, readonly Id[]>;
  /** For each slot that holds rooms, those that some rule tells from the rest of their zone. */
  private readonly distinct = new Map<Slot, Set<Id>>();
  private readonly standIns = new Map<string, Id>();

  constructor(
    readonly model: Model,
    start: Id,
    { isExact, freedom }: Precision,
    private readonly budget: Budget,
  ) {
    const { clock } = model;
    const sources = [
      ...(clock ? [clock.wait] : []),
      ...model.transitions.filter(({ phase }) => phase !== 'timers'),
      ...(clock ? [clock.tick] : []),
    ];
    const programs = sources.map(({ program }) => program);
    for (const slot of model.slots)
      this.distinct.set(slot, new Set([...slot.values].filter((value) => this.isRoom(value))));
    for (let isGrowing = true; isGrowing; )
      isGrowing = [...programs, model.intended].filter((program) => this.distinguish(program)).length > 0;
    // A step is judged by the very room that it ends in, and time must pass alike throughout a zone.
    const apart = isExact
      ? new Set(model.scenario.rooms.keys())
      : this.specialRooms([...model.intended, ...timeIn(model)]);
    this.zones = zonesOf(model, start, apart, freedom, budget);
    this.rooms = groupBy(this.zones.zoneOf.keys(), (room) => this.zoneOf(room));
    const still = stillness(clock);
    this.leisure = [...still, ...freedom];
    const folded = sources.flatMap((source) =>
      this.sitesOf(source.program).flatMap((site) => {
        const { program, isTimed } = timed(model, source, isExact);
        const isAlone = this.rooms.get(this.zoneOf(site))?.length === 1;
        const sureIf = source.phase ? undefined : isTimed ? [] : isAlone ? still : this.leisure;
        return this.fold(program, site).map((each) => ({ ...each, source, sureIf }));
      }),
    );
    const dashes = (isExact ? [] : dashesIn(model)).flatMap((source) =>
      this.sitesOf(source.program).flatMap((site) =>
        this.fold(source.program, site).map((each) => ({
          ...each,
          source,
          sureIf: this.leisure,
          isDash: true,
        })),
      ),
    );
    const distinct = uniqueBy<FoldedTransition>([...folded, ...dashes], ({ program }) =>
      program.map(signatureOf).join(),
    );
    // Some moves no longer bear on anything, such as a beamer's within one zone.
    const { transitions } = slice(model, distinct, budget, this.leisure);
    this.liveness = new Liveness(model, transitions, this.leisure, !isExact, budget);
    const reduced = transitions.flatMap((each) => this.liveness.reduce(each));
    const all = [...reduced.map(({ program }) => program), model.goal, model.intended];
    this.pumped = new Set(model.slots.filter((slot) => slot.range && canBePumped(slot, slot.range, all)));
    const lumpy = reduced.map((each) => ({ ...each, program: withLumps(each.program, this.pumped) }));
    this.transitions = lumpy.filter(({ isDash }) => !isDash);
    this.sureTransitions = lumpy.flatMap(({ sureIf, ...each }) =>
      sureIf ? { ...each, program: [...sureIf, ...each.program] } : [],
    );
    const used = slotsIn([...all.flat(), ...this.leisure]).add(model.room);
    this.slots = model.slots.filter((slot) => used.has(slot));
    const endings = this.sitesOf(model.intended).flatMap((site) => this.fold(model.intended, site));
    this.intended = eitherOf(endings.map(({ program }) => program));
  }

  get isSure(): boolean {
    return this.transitions.every(({ sureIf }) => sureIf?.length === 0);
  }

  /** The folded form of a state that can be reached. */
  abstract(values: Valuation): Valuation {
    const folded = [...values];
    for (const slot of this.model.slots) {
      const value = values[slot.index];
      if (slot.range && this.pumped.has(slot)) folded[slot.index] = lumped(slot.range, Number(value));
      if (!this.isRoom(value)) continue;
      folded[slot.index] = slot === this.model.room ? this.zoneOf(value) : this.standIn(slot, value);
    }
    return this.liveness.normalised(folded, String(folded[this.model.room.index]));
  }

  /** A program as it runs from a room. */
  private fold(program: Program, site: Id) {
    const { room: slot } = this.model;
    const from = this.zones.zoneOf.get(site);
    if (from === undefined) return [];
    const entry = [testOf(slot, from), ...(this.zones.termsOf.get(site) ?? [])];
    return this.ground(program, site).flatMap(([body, end]) => {
      const to = this.zoneOf(end);
      const exit: Program = to === from ? [] : [{ kind: 'set', slot, value: to }];
      const folded = simplified(slot, [...entry, ...body, ...exit]);
      this.budget.spend(2 * leavesOf(body).length);
      return folded ? { site, from, to, program: folded } : [];
    });
  }

  private zoneOf(room: Id): Id {
    return this.zones.zoneOf.get(room) ?? room;
  }

  private isRoom(value: unknown): value is Id {
    return typeof value === 'string' && this.model.room.values.has(value);
  }

  /** The rooms that a program names, or that some slot tells apart which it compares with the player's room or sets to it. */
  private specialRooms(program: Program): Set<Id> {
    const rooms = new Set<Id>();
    const slots = new Set<Slot>();
    for (const leaf of leavesOf(program)) {
      if (leaf.kind === 'jump' || leaf.value === HERE) slots.add(leaf.slot);
      else if (leaf.kind === 'is' && leaf.slot === this.model.room && this.isRoom(leaf.value))
        rooms.add(leaf.value);
    }
    for (const slot of slots) for (const room of this.distinct.get(slot) ?? []) rooms.add(room);
    this.budget.spend(1 + rooms.size / 10 + program.length / 4);
    return rooms;
  }

  /** Adds to the rooms that a program's slots must tell apart, and says whether there were any to add. */
  private distinguish(program: Program): boolean {
    const leaves = leavesOf(program).filter(({ slot }) => slot !== this.model.room);
    const lookups = leaves.filter((leaf) => leaf.kind === 'jump' || (isTest(leaf) && leaf.value === HERE));
    const loose = lookups.filter(({ slot }) => slot.values.has(HERE));
    // "Somewhere in the zone" cannot say whether a thing is elsewhere than the player, or two things are together.
    const isExact = slotsIn(loose).size > 1 || loose.some((leaf) => isTest(leaf) && !leaf.expected);
    const rooms = lookups.length === 0 ? [] : isExact ? this.model.room.values : this.specialRooms(program);
    const needs = [
      ...leaves.map((leaf) => [leaf.slot, leaf.kind === 'is' ? [leaf.value] : []] as const),
      ...lookups.map(({ slot }) => [slot, rooms] as const),
    ];
    let hasGrown = false;
    for (const [slot, values] of needs) {
      const distinct = getOrCreate(this.distinct, slot, () => new Set());
      for (const value of values)
        if (this.isRoom(value) && !distinct.has(value)) hasGrown = !!distinct.add(value);
    }
    return hasGrown;
  }

  /** What a slot holds for a room: the room itself if it is told apart, or else the first of its zone that is not. */
  private standIn(slot: Slot, room: Id): Id {
    const distinct = this.distinct.get(slot);
    if (distinct?.has(room)) return room;
    const zone = this.zoneOf(room);
    const first = () => this.rooms.get(zone)?.find((each) => !distinct?.has(each)) ?? room;
    return getOrCreate(this.standIns, `${slot.index} ${zone}`, first);
  }

  /** The special rooms, and in each zone enough of the others that one is open whenever any of them is. */
  private sitesOf(program: Program): Id[] {
    const pinned = roomIn(this.model.room, guardOf(this.model.room, program));
    if (pinned !== undefined) return [pinned];
    const special = this.specialRooms(program);
    const termsOf = (room: Id) => this.zones.termsOf.get(room) ?? [];
    const ordinary = [...this.rooms.values()].flatMap((rooms) => {
      const chosen: Id[] = [];
      for (const room of rooms) {
        const isCovered = chosen.some((each) => termsOf(each).every((test) => termsOf(room).includes(test)));
        if (!isCovered && !special.has(room)) chosen.push(room);
      }
      return chosen;
    });
    this.budget.spend(this.zones.zoneOf.size / 10);
    return [...special, ...ordinary];
  }

  /** The forms that a program takes when it starts in a given room, each with the room that it ends in. */
  private ground(program: Program, site: Id): [Program, Id][] {
    let runs: [Instruction[], Id][] = [[[], site]];
    for (const instruction of program) {
      runs = runs.flatMap(([done, room]) => {
        const options = this.groundOne(instruction, room);
        return options.map(([more, end]): [Instruction[], Id] => {
          const run = options.length === 1 ? done : [...done];
          run.push(...more);
          return [run, end];
        });
      });
    }
    this.budget.spend(1 + program.length / 2);
    return runs;
  }

  private groundOne(instruction: Instruction, room: Id): [Program, Id][] {
    if (instruction.kind === 'choice') {
      const runs = instruction.branches.flatMap((branch) => this.ground(branch, room));
      return [...groupBy(runs, ([, end]) => end)].map(([end, alike]) => {
        const branches = alike.map(([branch]) => branch);
        // Where the branches end in different rooms, those for each room are only some of them.
        const isTotal = instruction.isTotal && alike.length === runs.length;
        return [branches.length === 1 ? branches.flat() : [{ ...instruction, branches, isTotal }], end];
      });
    }
    const { slot } = instruction;
    if (instruction.kind === 'jump') {
      const targets = new Set([...this.zones.zoneOf.keys()].map((each) => this.standIn(slot, each)));
      // A room that was remembered from a visit is one whose terms have been met.
      const termsOf = (target: Id) =>
        (this.distinct.get(slot)?.has(target) && this.zones.termsOf.get(target)) || [];
      return [...targets].map((target) => [[testOf(slot, target), ...termsOf(target)], target]);
    }
    if (slot !== this.model.room) {
      const isHere = (instruction.kind === 'is' || instruction.kind === 'set') && instruction.value === HERE;
      return [[[isHere ? { ...instruction, value: this.standIn(slot, room) } : instruction], room]];
    }
    if (instruction.kind === 'is')
      return (instruction.value === room) === instruction.expected ? [[[], room]] : [];
    return [[[], String(instruction.value)]];
  }
}
