// What the screens say while an original cannot play.
import { KIT_RESTORING, KIT_STALLED, KIT_STUCK } from '../../../common/api/views/match';
import { cellName } from '../../../common/cells';
import { REPLUG_ADVICE } from '../original/send-layout';
import type { Mismatch } from './original-steps';
import type { Trouble } from './seat';

export type Stall = Mismatch | { why: 'restarted' };

function causeOf(name: string, stall: Stall): string {
  switch (stall.why) {
    case 'restarted':
      return `${name} has restarted`;
    case 'other-game':
      return `${name} is not in this game any more`;
    case 'no-reply':
      return `${name} has not answered`;
    case 'wrong-answer':
      return `${name} answered “${stall.move.hit ? 'hit' : 'miss'}” at ${cellName(stall.move.cell)}, which contradicts its fleet`;
  }
}

export const stalled = (name: string, stall: Stall): Trouble => ({
  code: KIT_STALLED,
  message: `The game has stalled: ${causeOf(name, stall)}.`,
  advice: 'The app can restore it by replaying the moves on the kit, at about 10 seconds a turn.',
});

export const lostForGood = (name: string, stall: Stall): Trouble => ({
  code: KIT_STUCK,
  message: `The game has stalled: ${causeOf(name, stall)}.`,
  advice: 'Its fleet could not be read, so the game cannot be restored.',
});

export const needsReplug = (name: string): Trouble => ({
  code: KIT_STUCK,
  message: `${name} has to be restarted for this game.`,
  advice: REPLUG_ADVICE,
});

export const restarting = (name: string): Trouble => ({
  code: KIT_RESTORING,
  message: `Restarting the kit of ${name}.`,
  advice: 'If it stays away, unplug it and plug it in again.',
});

export const restoring = (name: string, done: number, all: number): Trouble => ({
  code: KIT_RESTORING,
  message: `Restoring the game on ${name}: ${done} of ${all} moves.`,
  advice: 'Leave its keys alone until then.',
});

export const fleetNeverRead = (name: string): Trouble => ({
  code: KIT_STUCK,
  message: `The fleet of ${name} could not be read, so no other program can take up its game.`,
});
