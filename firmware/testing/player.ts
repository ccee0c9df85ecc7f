import type { BenchSlot, KitKey } from '../../common/kits';
import type { Bench } from '../../main/emulator/bench';
import { pick, randomBelow, type Random } from '../../main/engine/random';
import { tap, waitFor } from './bench';
import { CELLS, COLUMNS, LETTERS, look, patternOf, SOUTH_WEST } from './display';

const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;

const times = (count: number, key: KitKey): KitKey[] => new Array(Math.max(0, count)).fill(key);

function route(from: number, to: number): KitKey[] {
  const south = Math.floor(to / COLUMNS) - Math.floor(from / COLUMNS);
  const east = (to % COLUMNS) - (from % COLUMNS);
  return [
    ...times(south, 'south'),
    ...times(-south, 'north'),
    ...times(east, 'east'),
    ...times(-east, 'west'),
  ];
}

const brightCells = (shown: string): number[] =>
  [...shown.replaceAll(' ', '')].flatMap((shade, cell) => (shade === '#' ? [cell] : []));

/** Someone at a virtual kit, who has only its keys and its LEDs. */
export class Player {
  readonly fleet: number[] = [];
  readonly shots: number[] = [];

  constructor(
    private readonly bench: Bench,
    readonly slot: BenchSlot,
    private readonly random: Random,
  ) {}

  /** Leaves the last ship in hand, clear of the others, for the button to place. */
  arrangeFleet(): void {
    const { bench, slot, random, fleet } = this;
    for (const length of [4, 3, 2]) {
      if (length < 4) tap(bench, slot, 'button');
      if (randomBelow(random, 2)) tap(bench, slot, 'push');
      do {
        tap(bench, slot, 'north', pick(random, DIRECTIONS), pick(random, DIRECTIONS));
        tap(bench, slot, pick(random, DIRECTIONS), pick(random, DIRECTIONS));
      } while (!bench.watch(10)[slot]!.blue);
      fleet.push(...brightCells(look(bench, slot)));
    }
  }

  placeFleet(): void {
    this.arrangeFleet();
    tap(this.bench, this.slot, 'button');
  }

  private get cursor(): number {
    return this.shots.at(-1) ?? SOUTH_WEST;
  }

  /** The cursor is where it last fired, and every earlier shot is dim. */
  hasTurn(): boolean {
    return look(this.bench, this.slot) === patternOf([this.cursor], this.shots);
  }

  awaitSight<Sight extends string>(...sights: Sight[]): Sight {
    return waitFor(this.bench, `${sights.join(' or ')} on ${this.slot}`, () => {
      const shown = look(this.bench, this.slot);
      return sights.find((sight) => sight === shown);
    });
  }

  /** Prefers the cells hinted at, so that a test need not sit through every miss. */
  aim(hints: number[]): number {
    const fresh = (cell: number): boolean => !this.shots.includes(cell);
    const pool = this.random() < 0.8 ? hints : Array.from({ length: CELLS }, (_, cell) => cell);
    const cell = pick(this.random, pool.filter(fresh));
    waitFor(this.bench, `turn for ${this.slot}`, () => this.hasTurn());
    tap(this.bench, this.slot, ...route(this.cursor, cell));
    this.shots.push(cell);
    return cell;
  }

  /** Fires, reads the result, and skips its text. */
  fire(): { hit: boolean; ms: number } {
    const { bench, slot } = this;
    const firedAt = bench.nowMs;
    tap(bench, slot, 'push');
    const hit = this.awaitSight(LETTERS.H, LETTERS.M) === LETTERS.H;
    const ms = bench.nowMs - firedAt;
    tap(bench, slot, pick(this.random, [...DIRECTIONS, 'push', 'button']));
    return { hit, ms };
  }

  hasSunk(other: Player): boolean {
    return other.fleet.every((cell) => this.shots.includes(cell));
  }
}

export interface Outcome {
  winner: Player;
  falseResults: number;
  /** From the push going down to the end of the glance that read the result. */
  resultMs: number[];
}

/** Plays on until the winner's kit shows W and the loser's L. Throws if a kit falls behind. */
export function playOut(first: Player, second: Player): Outcome {
  const resultMs: number[] = [];
  let falseResults = 0;
  for (let [shooter, target] = [first, second]; ; [shooter, target] = [target, shooter]) {
    const cell = shooter.aim(target.fleet);
    const { hit, ms } = shooter.fire();
    resultMs.push(ms);
    if (hit !== target.fleet.includes(cell)) falseResults++;
    if (shooter.hasSunk(target)) {
      shooter.awaitSight(LETTERS.W);
      target.awaitSight(LETTERS.L);
      return { winner: shooter, falseResults, resultMs };
    }
  }
}
