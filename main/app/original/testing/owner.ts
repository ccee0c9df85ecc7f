// Used by Vitest and by Playwright alike, so it imports neither.
import { isDeepStrictEqual } from 'node:util';
import type { Cell } from '../../../../common/cells';
import type { KitKey } from '../../../../common/kits';
import { PRESETS } from '../../../../common/rules';
import type { Fleet } from '../../../../common/ships';
import { KeyHolder, nextKey } from '../keys';
import { DARK, readScreen, type Screen } from '../screen';

/** 60 ms, which is quicker than any person. */
const REACTION_SAMPLES = 3;

/** The person at a kit that runs the original, who places `fleet` and fires `shots` by its keys. */
export class Owner {
  fleet: Fleet | null = null;
  /** Those still to be fired. */
  shots: Cell[] = [];
  screen: Screen = DARK;
  private lastSample: Screen = DARK;
  private steadySamples = 0;
  private isFiring = false;
  private readonly keys: KeyHolder;

  constructor(setKey: (key: KitKey, down: boolean) => void) {
    this.keys = new KeyHolder(setKey);
  }

  /** Call it every 20 ms with each LED's lit share. */
  see(duty: number[]): void {
    const sample = readScreen(duty);
    this.steadySamples = isDeepStrictEqual(sample, this.lastSample) ? this.steadySamples + 1 : 1;
    if (this.steadySamples >= REACTION_SAMPLES) this.screen = sample;
    this.lastSample = sample;
    if (this.isFiring && this.screen.kind !== 'cursor') this.shots.shift();
    const key = this.wantedKey();
    this.isFiring = this.screen.kind === 'cursor' && key === 'push';
    this.keys.tick(key, this.screen);
  }

  private wantedKey(): KitKey | undefined {
    const { screen, fleet } = this;
    const [cell] = this.shots;
    if (screen.kind === 'ship' && fleet) {
      const shipsPlaced = PRESETS.funkit.shipLengths.indexOf(screen.ship.length);
      return nextKey({ do: 'place', fleet }, { phase: 'placing', shipsPlaced }, screen);
    }
    if (screen.kind === 'cursor') this.fleet = null;
    return cell && nextKey({ do: 'aim', cell }, { phase: 'aiming', shipsPlaced: 3 }, screen);
  }
}
