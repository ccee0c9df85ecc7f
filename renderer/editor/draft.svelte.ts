import type { FleetOrigin } from '../../common/api/views/match';
import { isOnBoard, type Cell } from '../../common/cells';
import type { Rules } from '../../common/rules';
import {
  isComplete,
  positionProblems,
  sameFleet,
  shipAt,
  type Fleet,
  type Orientation,
  type PartialFleet,
  type PlacementProblem,
  type Ship,
} from '../../common/ships';
import { refit } from './refit';

/** A ship in the hand. `grip` counts cells from its north or west end to the one held. */
interface Held {
  ship: number;
  orientation: Orientation;
  grip: number;
}

const sameRules = (a: Rules, b: Rules): boolean =>
  (Object.keys(a) as (keyof Rules)[]).every((rule) => String(a[rule]) === String(b[rule]));

/** What Undo goes back to. */
interface Arrangement {
  rules: Rules;
  fleet: PartialFleet;
  /** Set while the fleet is exactly as it came from a saved layout or a shuffle. */
  origin?: FleetOrigin;
}

/** A fleet being arranged. What is placed is always legal; only the ship in the hand may not be. */
export class Draft {
  held: Held | null = $state.raw(null);
  cursor: Cell = $state.raw({ col: 0, row: 0 });
  /** The pointer went down on a ship, on the board or in the dock, and is carrying it. */
  dragging = $state(false);
  private locks: number[] = $state.raw([]);
  private lastMoved = 0;
  private present: Arrangement;
  private past: Arrangement[] = $state.raw([]);
  private future: Arrangement[] = $state.raw([]);

  constructor(
    rules: Rules,
    fleet: PartialFleet = rules.shipLengths.map(() => null),
    origin?: FleetOrigin,
  ) {
    this.present = $state.raw({ rules, fleet, origin });
    this.holdNext();
  }

  get rules(): Rules {
    return this.present.rules;
  }

  get fleet(): PartialFleet {
    return this.present.fleet;
  }

  get origin(): FleetOrigin | undefined {
    return this.present.origin;
  }

  /** The placed ships that Improve and Shuffle leave where they are. */
  get locked(): number[] {
    return this.locks;
  }

  /** The ship in the hand was lifted off the board, not taken from the dock. */
  get isMoving(): boolean {
    return this.held !== null && this.fleet[this.held.ship] !== null;
  }

  /**
   * The placed ship that a click would pick up, or -1. A ship held from the dock could not be placed
   * there anyway, so it does not prevent this.
   */
  get pointedShip(): number {
    return this.isMoving || this.dragging ? -1 : shipAt(this.fleet, this.cursor);
  }

  /** The fleet, once every ship is placed and none is being moved. */
  get finished(): Fleet | null {
    return isComplete(this.fleet) && !this.held ? this.fleet : null;
  }

  /** Where the ship in the hand would land. */
  get ghost(): Ship | null {
    if (!this.held || this.pointedShip >= 0) return null;
    const { ship, orientation, grip } = this.held;
    const { col, row } = this.cursor;
    const length = this.rules.shipLengths[ship] ?? 1;
    return orientation === 'H'
      ? { col: col - grip, row, length, orientation }
      : { col, row: row - grip, length, orientation };
  }

  get problem(): PlacementProblem | undefined {
    const { held, ghost } = this;
    return held && ghost
      ? positionProblems(this.rules, this.fleet, held.ship, ghost)[0]
      : undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes a ship by its end, from the dock or from where it lies. */
  hold(ship: number): void {
    const placed = this.fleet[ship];
    if (placed) this.cursor = { col: placed.col, row: placed.row };
    this.held = { ship, orientation: (placed ?? this.held)?.orientation ?? 'H', grip: 0 };
  }

  /** Takes the ship on a cell, by that cell. False if there is none. */
  pickUp(cell: Cell): boolean {
    const ship = shipAt(this.fleet, cell);
    const placed = this.fleet[ship];
    if (!placed) return false;
    const grip = cell.col - placed.col + cell.row - placed.row;
    this.held = { ship, orientation: placed.orientation, grip };
    return true;
  }

  /** Places the ship in the hand. Where that is illegal, it stays in the hand. */
  drop(): void {
    const { held, ghost } = this;
    if (!held || !ghost || this.problem) return;
    this.lastMoved = held.ship;
    this.replace(this.fleet.with(held.ship, ghost));
  }

  /** Takes the ship under the cursor, or else the next from the dock. */
  take(): void {
    if (!this.pickUp(this.cursor)) this.holdNext();
  }

  /** The ship goes back to where it came from. After a move, placing goes on with the next ship. */
  letGo(): void {
    this.dragging = false;
    if (this.isMoving) this.holdNext();
    else this.held = null;
  }

  /** Turns the ship in the hand, or else the one under the cursor, or else the last one moved. */
  rotate(): void {
    if (this.held) return this.turnHeld();
    if (!this.pickUp(this.cursor)) this.hold(this.lastMoved);
    this.turnHeld();
    if (this.isMoving) this.drop();
  }

  /** A right-click: turns the placed ship that it is on, or else the one in the hand. */
  rotateAtCursor(): void {
    if (this.pointedShip >= 0) this.held = null;
    else if (!this.held) return;
    this.rotate();
  }

  /** Returns to the dock the ship under the cursor, or a placed one that is in the hand. */
  remove(): void {
    const ship = this.held && this.isMoving ? this.held.ship : shipAt(this.fleet, this.cursor);
    if (ship >= 0) this.replace(this.fleet.with(ship, null));
  }

  clear(): void {
    this.replace(this.fleet.map(() => null));
  }

  replace(fleet: PartialFleet, origin?: FleetOrigin): void {
    this.change({ rules: this.rules, fleet, origin });
  }

  toggleLock(ship: number): void {
    const others = this.locks.filter((each) => each !== ship);
    this.locks = others.length < this.locks.length ? others : [...others, ship];
  }

  /** Ships that no longer fit go back to the dock. */
  changeRules(rules: Rules): void {
    this.change({ rules, fleet: refit(this.fleet, this.rules, rules) });
  }

  undo(): void {
    const earlier = this.past.at(-1);
    if (!earlier) return;
    this.past = this.past.slice(0, -1);
    this.future = [this.present, ...this.future];
    this.show(earlier);
  }

  redo(): void {
    const [later, ...rest] = this.future;
    if (!later) return;
    this.past = [...this.past, this.present];
    this.future = rest;
    this.show(later);
  }

  /** Whether the draft has exactly these rules and ships. */
  matches({ rules, fleet }: Arrangement): boolean {
    return sameRules(rules, this.rules) && sameFleet(fleet, this.fleet);
  }

  private change(next: Arrangement): void {
    if (this.matches(next)) return this.show(next.origin ? next : this.present);
    this.past = [...this.past, this.present];
    this.future = [];
    this.show(next);
  }

  private show(arrangement: Arrangement): void {
    const hasSameShips = String(arrangement.rules.shipLengths) === String(this.rules.shipLengths);
    this.locks = this.locks.filter((ship) => hasSameShips && arrangement.fleet[ship]);
    this.present = arrangement;
    if (!isOnBoard(this.rules, this.cursor)) this.cursor = { col: 0, row: 0 };
    if (this.lastMoved >= this.fleet.length) this.lastMoved = 0;
    this.holdNext();
  }

  private turnHeld(): void {
    this.held &&= { ...this.held, orientation: this.held.orientation === 'H' ? 'V' : 'H' };
  }

  private holdNext(): void {
    const next = this.fleet.indexOf(null);
    if (next < 0) this.held = null;
    else this.hold(next);
  }
}
