/**
 * Runs programs from particular rooms, which rids them of `HERE`. A thing that is put down is kept only as
 * "somewhere in the zone", under the name of a stand-in, unless some rule tells its room from the rest.
 */

import { getOrCreate, groupBy } from '../../collections.js';
import { HERE } from '../../rules/world.js';
import type { Id } from '../../world/story.js';
import type { Budget } from '../budget.js';
import { isRoom, type Model, timeIn, type Valuation } from '../model/model.js';
import {
  guardOf,
  hasJump,
  type Instruction,
  isTest,
  leavesOf,
  lookupsIn,
  looseLookupsIn,
  type Program,
  passes,
  roomIn,
  type Slot,
  slotsIn,
  testOf,
  writesOf,
} from '../model/program.js';
import type { Precision } from './precision.js';
import { type Zones, zonesOf } from './zones.js';

const areasIn = (program: Program) => [
  ...new Set(leavesOf(program).flatMap((leaf) => (leaf.kind === 'within' ? leaf.value : []))),
];

/** "Somewhere in the zone" cannot say whether a thing is elsewhere than the player, or two things are together. */
function comparesPlaces(program: Program): boolean {
  const loose = looseLookupsIn(program);
  return slotsIn(loose).size > 1 || loose.some((leaf) => isTest(leaf) && !leaf.expected);
}

export class Grounding {
  readonly zones: Zones;
  /** For each room, those of its zone that are in the same area, or like it in none. */
  private readonly peers: ReadonlyMap<Id, readonly Id[]>;
  /** For each slot that holds rooms, those that some rule tells from their peers. */
  private readonly distinct = new Map<Slot, Set<Id>>();
  private readonly standIns = new Map<string, Id>();

  constructor(
    private readonly model: Model,
    programs: readonly Program[],
    starts: readonly Valuation[],
    private readonly precision: Precision,
    private readonly budget: Budget,
  ) {
    const { isExact, freedom } = precision;
    for (const slot of model.slots)
      this.distinct.set(slot, new Set([...slot.values].filter((value) => isRoom(model, value))));
    const grows = (program: Program) => this.distinguish(program);
    for (let isGrowing = true; isGrowing; )
      isGrowing = [...programs, model.intended].filter(grows).length > 0;
    // A step is judged by the very room that it ends in, and time must pass alike throughout a zone.
    const judged = [...model.intended, ...timeIn(model)];
    const areas = areasIn(programs.flat());
    const putsHere = writesOf(judged).some((write) => write.kind === 'set' && write.value === HERE);
    const apart = isExact
      ? [model.scenario.rooms.keys()]
      : [this.specialRooms(judged), ...areasIn(judged), ...(putsHere ? areas : [])];
    this.zones = zonesOf(model, starts, new Set(apart.flatMap((rooms) => [...rooms])), freedom, budget);
    const kindOf = (room: Id) => `${areas.findIndex((area) => area.has(room))} ${this.zoneOf(room)}`;
    const kinds = [...groupBy(this.zones.zoneOf.keys(), kindOf).values()];
    this.peers = new Map(kinds.flatMap((rooms) => rooms.map((room) => [room, rooms])));
  }

  zoneOf(room: Id): Id {
    return this.zones.zoneOf.get(room) ?? room;
  }

  /** What a slot holds for a room: the room itself if it is told apart, or else the first of its peers that is not. */
  standIn(slot: Slot, room: Id): Id {
    const distinct = this.distinct.get(slot);
    if (distinct?.has(room)) return room;
    const peers = this.peers.get(room) ?? [room];
    const first = () => peers.find((each) => !distinct?.has(each)) ?? room;
    return getOrCreate(this.standIns, `${slot.index} ${peers[0]}`, first);
  }

  /** The special rooms, and enough of the others that one is open whenever any of its peers is. */
  sitesOf(program: Program): Id[] {
    const pinned = roomIn(this.model.room, program);
    if (pinned !== undefined) return [pinned];
    const special = this.specialRooms(program);
    const termsOf = (room: Id) => this.zones.termsOf.get(room) ?? [];
    const ordinary = [...new Set(this.peers.values())].flatMap((rooms) => {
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

  /** For a program that was not among those given: whether the slots tell apart all the rooms that it needs. */
  canGround(program: Program): boolean {
    return this.lacking(program).length === 0;
  }

  /**
   * Whether it takes things to lie together, or apart, where their stand-ins cannot say. Only its first room can be in
   * doubt: after a walk the tracer names the room, and for a jump every room is told apart.
   */
  isGuess(program: Program, site: Id): boolean {
    return comparesPlaces(program) && lookupsIn(program).some(({ slot }) => this.isBlurred(slot, site));
  }

  /** The forms that a program takes when it starts in a given room, each with the room that it ends in. */
  ground(program: Program, site: Id): [Program, Id][] {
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
    if (slot === this.model.room) {
      if (isTest(instruction)) return passes(instruction, room) ? [[[], room]] : [];
      return [[[], String(instruction.value)]];
    }
    if ((instruction.kind !== 'is' && instruction.kind !== 'set') || instruction.value !== HERE)
      return [[[instruction], room]];
    const mayBeElsewhere = instruction.kind === 'is' && !instruction.expected && this.isBlurred(slot, room);
    return [[mayBeElsewhere ? [] : [{ ...instruction, value: this.standIn(slot, room) }], room]];
  }

  /** Whether a slot that holds the stand-in for a room may really hold another. */
  private isBlurred(slot: Slot, room: Id): boolean {
    return slot.values.has(HERE) && !this.distinct.get(slot)?.has(room) && this.peers.get(room)?.length !== 1;
  }

  /** The rooms that a program names, or that some slot tells apart which it compares with the player's room or sets to it. */
  private specialRooms(program: Program): Set<Id> {
    const rooms = new Set<Id>();
    const slots = new Set<Slot>();
    for (const leaf of leavesOf(program)) {
      if (leaf.kind === 'jump' || leaf.value === HERE) slots.add(leaf.slot);
      else if (leaf.kind === 'is' && leaf.slot === this.model.room && isRoom(this.model, leaf.value))
        rooms.add(leaf.value);
    }
    for (const slot of slots) for (const room of this.distinct.get(slot) ?? []) rooms.add(room);
    this.budget.spend(1 + rooms.size / 10 + program.length / 4);
    return rooms;
  }

  /** The rooms in which a program must know for sure whether the things that it looks for are there. */
  private tellingRooms(program: Program) {
    const { room, intended } = this.model;
    // A move can be made from wherever a thing lies, but a mark is judged where the player is.
    if (program === intended && looseLookupsIn(program).length > 0) return room.values;
    if (!comparesPlaces(program)) return this.specialRooms(program);
    if (hasJump(leavesOf(program))) return room.values;
    const guard = guardOf(room, program).filter(({ slot }) => slot === room);
    return this.precision.isRough
      ? []
      : [...room.values].filter(
          (each) => isRoom(this.model, each) && guard.every((test) => passes(test, each)),
        );
  }

  /** The rooms that a program needs each of its slots to tell apart, where they do not yet. */
  private lacking(program: Program): [Slot, Id][] {
    const leaves = leavesOf(program).filter(({ slot }) => slot !== this.model.room);
    const lookups = lookupsIn(program);
    this.budget.spend(leaves.length / 2);
    const rooms = lookups.length === 0 ? [] : [...this.tellingRooms(program)];
    const needs = [
      ...leaves.flatMap((leaf) => (leaf.kind === 'is' ? { slot: leaf.slot, room: leaf.value } : [])),
      ...lookups.flatMap(({ slot }) => rooms.map((room) => ({ slot, room }))),
    ];
    return needs.flatMap(({ slot, room }) =>
      isRoom(this.model, room) && !this.distinct.get(slot)?.has(room) ? [[slot, room]] : [],
    );
  }

  /** Has the slots tell apart all that a program needs, and says whether that was more than they did. */
  private distinguish(program: Program): boolean {
    const lacking = this.lacking(program);
    for (const [slot, room] of lacking) getOrCreate(this.distinct, slot, () => new Set()).add(room);
    return lacking.length > 0;
  }
}
