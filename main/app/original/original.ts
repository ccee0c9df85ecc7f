import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { KitKey } from '../../../common/kits';
import { SAMPLE_MS, type KitSignal } from '../../../common/live/signals';
import { GameTracker, type OriginalGame } from './game-tracker';
import { KeyHolder, nextKey, type KeyGoal } from './keys';
import { DARK, mayBeText, readScreen, type Screen } from './screen';

/** Longer than the original ever pauses, with a slow link's delay each way. */
const STILL_MS = 3000;
/** A byte that arrives while the original is still sending is discarded as an echo. */
const SAMPLES_AFTER_SENDING = 2;

/** How the app reaches a kit, physical or virtual. */
export interface KitWires {
  setKey(key: KitKey, down: boolean): void;
  sendInfrared(byte: number): void;
  /** Undefined if the kit cannot be restarted from here. */
  readonly restart?: () => Promise<void> | void;
}

/** One kit that runs the original Battleships. It keeps the kit's time, and has no timer of its own. */
export class Original extends EventEmitter<{ changed: [] }> {
  /** The last picture to have held for two samples, and so not to be a mix of two. */
  screen: Screen = DARK;
  lastSample: Screen = DARK;
  /** It has been told to restart, and has yet to show that it has. */
  isRestarting = false;
  /** Settles once the kit has taken the latest command to restart. */
  restarting: Promise<void> | void = undefined;
  /** Its game is hidden from a person, and so must not outlast its seat. A restart clears this. */
  holdsSecret = false;
  private isSeated = false;
  private readonly tracker = new GameTracker();
  private readonly keys: KeyHolder;
  private goal: KeyGoal | null = null;
  private outgoing: number[] = [];
  private samplesSinceSent = Infinity;
  private stillMs = 0;
  private gameAgainstApp: number | null = null;

  constructor(private readonly wires: KitWires) {
    super();
    this.keys = new KeyHolder((key, down) => wires.setKey(key, down));
  }

  get game(): OriginalGame {
    return this.tracker.game;
  }

  /** Neither its lights nor its infrared have done anything for some seconds. */
  get isStill(): boolean {
    return this.stillMs >= STILL_MS;
  }

  /** It is seated, or the app has spoken to it in this game, so the game is none between kits. */
  get isAgainstApp(): boolean {
    return this.isSeated || this.gameAgainstApp === this.game.number;
  }

  get canRestart(): boolean {
    return this.wires.restart !== undefined;
  }

  get isBeingPlaced(): boolean {
    return this.goal?.do === 'place';
  }

  receive(signal: KitSignal): void {
    const { game, screen, isStill } = this;
    if (signal.kind === 'lights') {
      this.sample(readScreen(signal.duty));
    } else if (signal.kind === 'sent') {
      this.stillMs = this.samplesSinceSent = 0;
      this.tracker.sent(signal.byte, this.lastSample.bright);
    } else {
      this.tracker[signal.kind](signal.byte);
    }
    const { phase } = this.game;
    if (phase === 'placing' || this.isStill) this.isRestarting = false;
    if (phase === 'placing' && game.phase !== 'placing') this.holdsSecret = false;
    if (this.isGoalPast()) this.goal = null;
    const hasNewClue = phase === 'unknown' && screen !== this.screen;
    if (game !== this.game || isStill !== this.isStill || hasNewClue) this.emit('changed');
  }

  setSeated(isSeated: boolean): void {
    if (isSeated === this.isSeated) return;
    this.isSeated = isSeated;
    this.emit('changed');
  }

  /** Sends it a byte, as its opponent. */
  send(byte: number): void {
    this.outgoing.push(byte);
    this.stillMs = 0;
    this.tracker.arrived(byte);
    this.gameAgainstApp = this.game.number;
    this.emit('changed');
  }

  /** Works its keys until the goal is reached, or another is set. */
  work(goal: KeyGoal | null): void {
    if (isDeepStrictEqual(goal, this.goal)) return;
    if (goal) this.stillMs = 0;
    this.goal = goal;
    this.emit('changed');
  }

  assume(game: Parameters<GameTracker['assume']>[0]): void {
    this.tracker.assume(game);
    this.gameAgainstApp = this.game.number;
    this.emit('changed');
  }

  restart(): void {
    if (!this.wires.restart) return;
    this.restarting = this.wires.restart();
    this.isRestarting = true;
    this.forget({ willRestart: true });
    this.emit('changed');
  }

  /** For when signals have been missed, as while a board was unplugged. */
  forget({ willRestart = false } = {}): void {
    this.keys.release();
    this.tracker.forget({ willRestart });
    this.screen = this.lastSample = DARK;
    this.outgoing = [];
    this.stillMs = 0;
    if (!this.isRestarting) this.goal = null;
  }

  private sample(sample: Screen): void {
    const isNew =
      isDeepStrictEqual(sample, this.lastSample) && !isDeepStrictEqual(sample, this.screen);
    this.lastSample = sample;
    if (isNew) this.screen = sample;
    this.stillMs = isNew ? 0 : this.stillMs + SAMPLE_MS;
    this.tracker.see(this.screen, isNew);
    if (mayBeText(sample)) this.tracker.showsResult();

    if (++this.samplesSinceSent >= SAMPLES_AFTER_SENDING) {
      for (const byte of this.outgoing.splice(0)) this.wires.sendInfrared(byte);
    }
    this.keys.tick(this.goal ? nextKey(this.goal, this.game, this.screen) : undefined, this.screen);
  }

  private isGoalPast(): boolean {
    const { phase } = this.game;
    if (this.goal?.do === 'aim') return phase !== 'aiming';
    return phase !== 'placing' && !this.isRestarting;
  }
}
