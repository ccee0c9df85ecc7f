import { MediaQuery } from 'svelte/reactivity';
import { wakeSound } from '../lib/sounds';
import { keep, recall } from './kept';

/** The phone or computer that the guest is playing on. */
class Device {
  /** Never goes back to false, which would fire at a cell that the guest had only aimed at. */
  hasTouch = $state(matchMedia('(any-pointer: coarse)').matches);
  hasSound = $state(recall('sound') ?? true);
  /** There is room for both boards and the move list. */
  readonly roomy = new MediaQuery(
    '(min-width: 900px) and (min-height: 560px) and (orientation: landscape)',
  );
  readonly short = new MediaQuery('max-height: 620px');

  constructor() {
    addEventListener(
      'pointerdown',
      ({ pointerType }) => (this.hasTouch ||= pointerType !== 'mouse'),
      { capture: true },
    );
    // A phone lets sound start only in a tap, and the opponent's shots come between taps.
    addEventListener('click', () => this.hasSound && wakeSound());
  }

  toggleSound(): void {
    this.hasSound = keep('sound', !this.hasSound);
  }
}

export const device = new Device();
