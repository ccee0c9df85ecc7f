// Tells the original Battleships from other programs by playing it on the emulator.
import { isDeepStrictEqual } from 'node:util';
import { sameFleet, isFleet, type Fleet } from '../../../common/ships';
import type { Program } from '../../emulator/program/program';
import { EmulatedOriginal } from './emulated-original';
import { answerByte, CALL, PASS, shotByte, YIELD } from './protocol';
import { mayBeText, showsDimly } from './screen';

/** Time for a title to scroll, if its owner has added one. */
const START_MS = 8000;
/** For each later step. The original takes up to 7 s over a result. */
const STEP_MS = 20_000;

/** Quick to place, yet it takes a rotation and moves both ways. */
const FLEET: Fleet = [
  { col: 1, row: 6, length: 4, orientation: 'H' },
  { col: 1, row: 3, length: 3, orientation: 'V' },
  { col: 0, row: 5, length: 2, orientation: 'V' },
];
const SHOT = { col: 1, row: 5 };
const ON_A_SHIP = { col: 1, row: 4 };

function placesFleet(kit: EmulatedOriginal, isCalled: boolean): boolean {
  const { original } = kit;
  if (!kit.runUntil(() => original.game.phase === 'placing', START_MS)) return false;
  if (isCalled) original.send(CALL);
  original.work({ do: 'place', fleet: FLEET });
  kit.runUntil(() => original.game.phase !== 'placing', STEP_MS);
  const { phase, fleet } = original.game;
  return phase === (isCalled ? 'waiting' : 'ready') && isFleet(fleet) && sameFleet(fleet, FLEET);
}

function firesFirst(kit: EmulatedOriginal): boolean {
  if (!placesFleet(kit, false)) return false;
  kit.original.send(YIELD);
  return kit.runUntil(() => kit.original.screen.kind === 'cursor', STEP_MS);
}

/** It lets its turn be given back, fires where it is aimed, shows a result, and answers truly. */
function playsSecond(kit: EmulatedOriginal): boolean {
  const { original } = kit;
  const reaches = (phase: string): boolean =>
    kit.runUntil(() => original.game.phase === phase, STEP_MS);
  if (!placesFleet(kit, true)) return false;
  original.send(PASS);
  if (!reaches('aiming')) return false;
  original.work({ do: 'aim', cell: SHOT });
  if (!reaches('firing')) return false;
  original.send(answerByte(true));
  if (!kit.runUntil(() => mayBeText(original.lastSample), STEP_MS)) return false;
  original.send(shotByte(ON_A_SHIP));
  if (!reaches('aiming')) return false;
  const showsShot = (): boolean =>
    original.screen.kind === 'cursor' && showsDimly(original.screen, [SHOT]);
  return (
    kit.runUntil(showsShot, STEP_MS) &&
    isDeepStrictEqual(original.game.moves, [
      { by: 'me', cell: SHOT, hit: true },
      { by: 'them', cell: ON_A_SHIP, hit: true },
    ])
  );
}

/**
 * Tries all that the app relies on, so a build by any compiler passes, and so does a changed copy
 * that still places, aims and talks the same way. It takes a second or two without a pause.
 */
export const behavesAsOriginal = (program: Program): boolean =>
  playsSecond(new EmulatedOriginal(program)) && firesFirst(new EmulatedOriginal(program));
