// What the window is told of an original's game, and which of its frames it must not have.
import type { KitGameView } from '../../../common/api/views/kits';
import { PHASES_IN_PLAY, type PhaseView } from '../kits/phases';
import { shotsOf, type OriginalPhase } from './game-tracker';
import type { Original } from './original';
import { includesCell, readScreen } from './screen';

const PHASES: Record<OriginalPhase, PhaseView> = {
  unknown: { stage: 'over', activity: 'Running the original Battleships' },
  ...PHASES_IN_PLAY,
  won: { stage: 'over', activity: 'Won. Restart it for a new game' },
  lost: { stage: 'over', activity: 'Lost. Restart it for a new game' },
};

export function originalGameView({ game, isAgainstApp, isBeingPlaced }: Original): KitGameView {
  const { stage, activity } = PHASES[game.phase];
  const shot = game.phase === 'aiming' ? ` shot ${shotsOf(game.moves).length + 1}` : '';
  return {
    stage,
    opponent: isAgainstApp ? 'app' : 'ir',
    shipsPlaced: game.shipsPlaced,
    activity: isBeingPlaced ? 'The app is placing its ships' : activity + shot,
  };
}

/** A cursor that is moving lights the cell that it leaves, too. */
const CURSOR_CELLS = 2;

export function originalShowsShips({ game }: Original, duty: number[]): boolean {
  const { bright, dim } = readScreen(duty);
  const lit = [...bright, ...dim];
  if (game.phase === 'aiming') {
    // Its button calls the fleet up.
    const shots = shotsOf(game.moves);
    return lit.filter((cell) => !includesCell(shots, cell)).length > CURSOR_CELLS;
  }
  if (game.phase === 'placing' || game.phase === 'ready') return true;
  return game.phase !== 'firing' && game.moves.length === 0 && lit.length > 0;
}
