import { sameCell, type Cell } from '../../../common/cells';
import { SAMPLE_MS } from '../../../common/live/signals';
import { fleetCellCount, PRESETS } from '../../../common/rules';
import type { FleetState, Ship } from '../../../common/ships';
import type { KitMove, Party } from '../../funkit/kit-link';
import { FleetReader } from './fleet-reader';
import { CALL, parseAnswer, parseShot, PASS, YIELD } from './protocol';
import { includesCell, showsFirstShip, type Screen } from './screen';

const RULES = PRESETS.funkit;
/** The foot of the L in LOSS looks like the first ship, for one step of the scroll. */
const FIRST_SHIP_SURE_MS = 400;
/** As many bytes as the chip's receiver holds. */
const RECEIVER_BYTES = 3;

export type OriginalPhase =
  /** It was not watched from the start, or has done something that the protocol does not explain. */
  | 'unknown'
  | 'placing'
  /** It has placed and called, and will fire first once it is answered. */
  | 'ready'
  | 'aiming'
  | 'firing'
  | 'waiting'
  | 'won'
  | 'lost';

/** The game that an original holds. Never changed in place. */
export interface OriginalGame {
  /** Changes whenever the kit restarts, or track of it is lost. */
  number: number;
  phase: OriginalPhase;
  shipsPlaced: number;
  /** While it is placing, the ships so far. Null if they cannot be read. */
  placed: Ship[] | null;
  fleet: FleetState;
  first: Party | null;
  /** The answered shots of both sides, in order. */
  moves: KitMove[];
  /** Its own shot that awaits an answer. */
  pending: Cell | null;
  /** Bytes that have reached it, and that it has yet to act on. */
  unread: number[];
}

const newGame = (number: number, phase: OriginalPhase): OriginalGame => ({
  number,
  phase,
  shipsPlaced: 0,
  placed: null,
  fleet: 'unplaced',
  first: null,
  moves: [],
  pending: null,
  unread: [],
});

/** The cells at which the kit has fired. */
export const shotsOf = (moves: KitMove[]): Cell[] =>
  moves.flatMap(({ by, cell }) => (by === 'me' ? cell : []));

function phaseAfter(moves: KitMove[]): OriginalPhase {
  const shooter = moves.at(-1)?.by;
  const hits = moves.filter(({ by, hit }) => by === shooter && hit).length;
  if (hits === fleetCellCount(RULES)) return shooter === 'me' ? 'won' : 'lost';
  return shooter === 'me' ? 'waiting' : 'aiming';
}

/**
 * Works out an original's game from its screens and its infrared bytes. The bytes that it sends and
 * those that it hears each come in order, but two boards' reports may overtake each other.
 */
export class GameTracker {
  game = newGame(0, 'unknown');
  private readonly fleetReader = new FleetReader();
  private firstShipMs = 0;
  private awaitsFirstShip = false;
  /** Bytes that it has sent in reply to ones that have yet to be reported. */
  private early: number[] = [];
  private lastSent: number | null = null;
  /** A byte that it read back just after sending the same: an echo, unless it then acts on it. */
  private possibleEcho: number | null = null;

  /** A kit that `willRestart` goes on showing its old screen for a moment, which must not count. */
  forget({ willRestart = false } = {}): void {
    this.awaitsFirstShip = willRestart;
    this.begin('unknown');
  }

  /** Takes up a game that was not watched. */
  assume(game: Pick<OriginalGame, 'fleet' | 'first' | 'moves'>): void {
    this.startBattle({ ...game, phase: phaseAfter(game.moves), unread: [] });
  }

  /** Called for each sample of the lights, with the screen that has last held still. */
  see(screen: Screen, isNew: boolean): void {
    const { phase, unread } = this.game;
    if (screen.kind === 'ship' && isNew) this.fleetReader.see(screen);
    this.firstShipMs = showsFirstShip(screen) ? this.firstShipMs + SAMPLE_MS : 0;
    this.awaitsFirstShip &&= this.firstShipMs === 0;
    const { placedCount: shipsPlaced, placed } = this.fleetReader;

    if (phase === 'placing') {
      if (screen.kind !== 'ship' || !isNew) return;
      if (shipsPlaced < this.game.shipsPlaced && placed) this.begin('placing');
      this.change({ shipsPlaced, placed });
    } else if (this.showsPlacing(screen)) {
      this.begin('placing');
      this.change({ shipsPlaced, placed, unread: phase === 'unknown' ? unread : [] });
    } else if (phase === 'unknown' && isNew && screen.kind === 'cursor') {
      // It had placed and called before it was watched, and has now been given the first shot.
      if (unread.at(-1) !== YIELD || screen.dim.length > 0) return;
      this.startBattle({ phase: 'aiming', fleet: 'unknown', first: 'me', unread: [] });
    }
  }

  /** Its result is scrolling, so it has read its answer. */
  showsResult(): void {
    if (this.game.phase === 'firing') this.acceptPossibleEcho();
  }

  /** `lastBright` is what the latest sample of the lights showed. */
  sent(byte: number, lastBright: Cell[]): void {
    if (this.game.phase === 'waiting') this.acceptPossibleEcho();
    this.possibleEcho = null;
    this.lastSent = byte;
    if (this.game.phase === 'placing') return this.endPlacing(byte, lastBright);
    if (this.game.phase === 'unknown') return this.change({ unread: [] });
    if (this.early.push(byte) > RECEIVER_BYTES) return this.forget();
    this.advance();
  }

  arrived(byte: number): void {
    this.possibleEcho = null;
    this.change({ unread: [...this.game.unread, byte].slice(0, RECEIVER_BYTES) });
    this.advance();
  }

  read(byte: number): void {
    if (byte === this.lastSent) this.possibleEcho = byte;
    else this.arrived(byte);
    this.lastSent = null;
  }

  private acceptPossibleEcho(): void {
    if (this.possibleEcho !== null) this.arrived(this.possibleEcho);
  }

  /** Text is never dim, but in battle the view of its own fleet can look like placing the last ship. */
  private showsPlacing(screen: Screen): boolean {
    if (this.firstShipMs >= FIRST_SHIP_SURE_MS) return true;
    if (screen.kind !== 'ship' || screen.dim.length === 0 || this.awaitsFirstShip) return false;
    return this.game.phase === 'unknown' || this.fleetReader.placed?.length === 1;
  }

  private endPlacing(byte: number, lastBright: Cell[]): void {
    const fleet = this.fleetReader.fleet(lastBright);
    const [heard] = this.game.unread;
    if (byte === CALL) this.startBattle({ phase: 'ready', fleet, unread: [] });
    else if (byte !== YIELD) this.forget();
    // One that finds a stray yield waiting sends a yield of its own, and then calls.
    else if (heard !== YIELD)
      this.startBattle({ phase: 'waiting', fleet, first: 'them', unread: [] });
  }

  private advance(): void {
    for (let before; before !== this.game;) {
      before = this.game;
      this.takeNextByte();
    }
  }

  private takeNextByte(): void {
    const { phase, pending, moves } = this.game;
    const [heard, ...unread] = this.game.unread;
    const [sent] = this.early;
    if (phase === 'ready' && heard !== undefined) {
      this.change(heard === YIELD ? { phase: 'aiming', first: 'me', unread } : { unread });
    } else if (phase === 'aiming' && sent !== undefined) {
      this.early.shift();
      const cell = parseShot(sent);
      if (cell && !includesCell(shotsOf(moves), cell))
        this.change({ phase: 'firing', pending: cell });
      else this.forget();
    } else if (phase === 'firing' && heard !== undefined) {
      this.addMove('me', pending ?? undefined, parseAnswer(heard), unread);
    } else if (phase === 'waiting' && heard !== undefined && sent !== undefined) {
      this.early.shift();
      if (heard === PASS && moves.length === 0)
        this.change({ phase: 'aiming', first: 'me', unread });
      else this.addMove('them', parseShot(heard), parseAnswer(sent), unread);
    }
  }

  private addMove(
    by: Party,
    cell: Cell | undefined,
    hit: boolean | undefined,
    unread: number[],
  ): void {
    const earlier = this.game.moves;
    if (!cell || hit === undefined) return this.forget();
    if (earlier.some((move) => move.by === by && sameCell(move.cell, cell))) return this.forget();
    const moves = [...earlier, { by, cell, hit }];
    this.change({ phase: phaseAfter(moves), moves, pending: null, unread });
  }

  private startBattle(changes: Partial<OriginalGame>): void {
    this.firstShipMs = 0;
    this.change({ shipsPlaced: RULES.shipLengths.length, placed: null, ...changes });
  }

  private begin(phase: OriginalPhase): void {
    this.game = newGame(this.game.number + 1, phase);
    this.firstShipMs = 0;
    this.early = [];
    this.possibleEcho = null;
  }

  private change(changes: Partial<OriginalGame>): void {
    this.game = { ...this.game, ...changes };
  }
}
