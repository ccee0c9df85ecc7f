// Judges messages by the rules as a player would state them. It shares no code with secrecy.ts.
import type { Player } from '../../../common/players';
import { isFleet, type Ship } from '../../../common/ships';
import { SIDES, type Side } from '../../../common/shots';
import { cellName } from '../../../common/cells';
import { outcomeOf } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';

/** Every object in a message, at any depth. */
function objectsIn(message: unknown): Record<string, unknown>[] {
  if (!(message instanceof Object)) return [];
  return [message as Record<string, unknown>, ...Object.values(message).flatMap(objectsIn)];
}

/** Its words, with any file in it decoded. */
const textOf = (message: unknown): string =>
  JSON.stringify(message, (key, value) => (key === 'base64' ? atob(value) : value)) ?? '';

const sameShip = (ship: Ship, other: object): boolean =>
  Object.entries(ship).every(([key, value]) => Reflect.get(other, key) === value);

const kitIdOf = (player: Player) => (player.kind === 'kit' ? player.kitId : undefined);

/** Every field that a guest may be sent. A new one has to be judged, and added here. */
const GUEST_KEYS = new Set(
  `ok value error code message seat why host match wantsRematch
   rules columns rows shipLengths announceSunk shipsMayTouch hitEarnsShot salvo
   id players kind name fleets col row length orientation moves cell result ship side volley
   turn outcome winner by volleySize viewer trouble assisted curtainFor handOver`.split(/\s+/),
);

export class SecrecyAudit {
  readonly leaks = new Set<string>();
  /** The game as it was last saved. */
  saved?: SavedGame;
  /** Who has lifted the curtain, where two share the window. */
  holder: Side | null = null;
  askedForFleets = false;
  agreedToShowFleet = false;
  /** Kits that were last said to have no ships, while no game is open. */
  private emptyKits = new Set<unknown>();
  private isOpen = false;
  /** What the window was rightly sent, to show that the game gave the audit something to judge. */
  readonly seen = new Set<string>();

  /** The sides whose secrets the people at the window may have. */
  windowSides(): readonly Side[] {
    const players = this.saved?.players ?? [];
    const sides = (test: (player: Player) => boolean) =>
      SIDES.filter((side) => test(players[side]!));
    if (!this.saved || outcomeOf(this.saved.game)) return SIDES;
    const present = sides(({ kind }) => kind === 'person' || kind === 'kit');
    const onScreen = sides(
      (player) => player.kind === 'person' || (player.kind === 'kit' && player.virtual),
    );
    if (present.length === 1) return present;
    if (onScreen.length === 1) return onScreen;
    if (onScreen.length === 2) return this.holder === null ? [] : [this.holder];
    return this.askedForFleets ? sides(({ kind }) => kind !== 'guest') : [];
  }

  /** A seat that moves from a board to the window takes its fleet there. */
  toDisk(saved: SavedGame): SavedGame {
    const isOnBoard = (player?: Player) => player?.kind === 'kit' && !player.virtual;
    for (const side of SIDES) {
      const hasMoved = isOnBoard(this.saved?.players[side]) && !isOnBoard(saved.players[side]);
      if (!hasMoved || !isFleet(saved.game.fleets[side]) || this.windowSides().includes(side))
        continue;
      if (this.agreedToShowFleet && saved.fleetShown) this.seen.add('hand-over');
      else this.leaks.add('window: a hidden seat was handed over, unasked or unmarked');
    }
    return (this.saved = saved);
  }

  toWindow(what: string, message: unknown): void {
    const objects = objectsIn(message);
    if (what === 'match') this.isOpen = Reflect.get(message as object, 'data') !== null;
    for (const { kitId, game, curtainFor } of objects) {
      // A curtain on the screen is the sign for the players to change places.
      if (typeof curtainFor === 'number') this.holder = null;
      if (Object(game).shipsPlaced === 0 && !this.isOpen) this.emptyKits.add(kitId);
    }
    if (this.isOpen) this.emptyKits.clear();

    const allowed = this.windowSides();
    this.checkFleets(`window: ${what}`, message, allowed);
    for (const side of SIDES) {
      const kitId = this.saved && kitIdOf(this.saved.players[side]);
      const showsKit = objects.some((each) => kitId && each.kitId === kitId && each.frame);
      if (!showsKit || this.emptyKits.has(kitId)) continue;
      if (allowed.includes(side)) this.seen.add('display');
      else this.leaks.add(`window: ${what} has a kit's display`);
    }
    const againstComputer = this.saved?.players.some(({ kind }) => kind === 'computer');
    if (objects.some((each) => 'chances' in each) && allowed.length < 2 && !againstComputer) {
      this.leaks.add(`window: ${what} has odds`);
    }
    if (objects.some((each) => 'seed' in each)) this.leaks.add(`window: ${what} has the seed`);
  }

  /** For whoever has one side to themselves. */
  toSeat(side: Side, what: string, message: unknown): void {
    const isOver = !this.saved || outcomeOf(this.saved.game);
    this.checkFleets(`seat: ${what}`, message, isOver ? SIDES : [side]);
  }

  /** For a page that has opened an invitation. Null is one that has not got the seat. */
  toGuest(side: Side | null, message: unknown): void {
    if (side === null) this.checkFleets('visitor', message, []);
    else this.toSeat(side, 'a message to the guest', message);
    const { id, players = [] } = this.saved ?? {};
    const namesOwn = [id, ...players.map(kitIdOf)].some(
      (name) => name && textOf(message).includes(name),
    );
    const strayKey = objectsIn(message)
      .flatMap(Object.keys)
      .find((key) => !/^\d+$/.test(key) && !GUEST_KEYS.has(key));
    if (namesOwn) this.leaks.add('guest: a message names a saved game or a kit');
    if (strayKey) this.leaks.add(`guest: a message has "${strayKey}"`);
  }

  private checkFleets(where: string, message: unknown, allowed: readonly Side[]): void {
    const shipsOf = (side: Side): Ship[] => {
      const fleet = this.saved?.game.fleets[side] ?? 'unplaced';
      return isFleet(fleet) ? fleet : [];
    };
    const objects = objectsIn(message);
    const text = textOf(message);
    const isMentioned = (ship: Ship): boolean =>
      objects.some((each) => sameShip(ship, each)) ||
      new RegExp(`\\b${cellName(ship)} ?${ship.orientation}\\b`).test(text);

    const own = allowed.flatMap(shipsOf);
    if (own.some(isMentioned)) this.seen.add('fleet');
    const secret = SIDES.flatMap(shipsOf).filter(
      // Lengths are not spelled in a kit's lines, so ships that start alike cannot be told apart.
      (ship) => !own.some((each) => sameShip({ ...ship, length: each.length }, each)),
    );
    if (secret.some(isMentioned)) this.leaks.add(`${where} has a hidden ship`);
  }
}
