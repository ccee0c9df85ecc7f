import { Option, type Command } from 'commander';
import { boardExtent, cellName, parseCells } from '../../../../common/cells';
import { LEVELS } from '../../../../common/players';
import { refuse, type Refusal, type Result } from '../../../../common/result';
import { describeAnswer, type Side } from '../../../../common/shots';
import { fireVolley, outcomeOf, turnOf, volleySize, type Game } from '../../../engine/game';
import { deriveSeed, STREAMS } from '../../../engine/random';
import type { SavedGame } from '../../../engine/saved-game';
import { drawRecordGrid, RECORD_GRID_KEY } from '../../../formats/board-text';
import { counted, listed } from '../../../formats/phrases';
import { printable, quoted } from '../../../formats/printable';
import { makeRulesText } from '../../../formats/rules-text';
import { chooseVolley } from '../../../opponent/tasks';
import { addFileOptions } from '../load-fleet';
import { addGameOptions, orRefuse } from '../options';
import { CallReader } from './calls';
import { recordPaths, startRecords, updateRecords } from './records';
import { setUp, type PlayOptions } from './set-up';

function fireCalls(game: Game, side: Side, line: string): Result<Game, Refusal> {
  const cells = parseCells(line);
  if (cells) return fireVolley(game, side, cells);
  const [what, how] = game.rules.salvo
    ? ['a list of cells', 'Separate them by spaces or commas, and give each']
    : ['a cell', 'Give'];
  const message = `${quoted(line)} is not ${what}. ${how} a column letter and a row number, from ${boardExtent(game.rules)}.`;
  return refuse({ code: 'not-a-cell', message });
}

/** The game after this side's turn, or undefined if input ends first. */
async function takeTurn(
  { game, players, seed }: SavedGame,
  side: Side,
  calls: CallReader,
): Promise<Game | undefined> {
  const player = players[side];
  const count = volleySize(game, side);
  if ('level' in player) {
    const turn = { rules: game.rules, shots: game.shots[side], count };
    const turnSeed = deriveSeed(seed, STREAMS.computer, side, turn.shots.length);
    return orRefuse(fireVolley(game, side, orRefuse(chooseVolley(turn, player.level, turnSeed))));
  }
  for (;;) {
    const line = await calls.ask(`${player.name}, your ${count > 1 ? `${count} calls` : 'call'}: `);
    if (line === undefined) return undefined;
    const fired = fireCalls(game, side, line);
    if (fired.ok) return fired.value;
    console.log(`${player.name}: ${fired.error.message}`);
  }
}

/** Answers each shot after the first `known`, then draws the shooter's grid. */
function reportTurn({ game, players }: SavedGame, side: Side, known: number): void {
  for (const shot of game.shots[side].slice(known)) {
    const answer = describeAnswer(game.rules, shot);
    console.log(`${players[side].name} fires at ${cellName(shot.cell)}: ${answer}`);
  }
  console.log(`${drawRecordGrid(game.rules, game.shots[side])}\n`);
}

function describeEnd({ game, players, seed }: SavedGame): string {
  const outcome = outcomeOf(game);
  if (!outcome) return 'Input ended before the game did.';
  const shots = counted(game.shots[outcome.winner].length, 'shot');
  return `${players[outcome.winner].name} wins in ${shots}. The seed was ${seed}.`;
}

async function play(one: string, two: string, options: PlayOptions): Promise<void> {
  let saved = await setUp([one, two], options);
  // Written now and after every turn, so that not even Ctrl+C loses a move.
  await startRecords(saved, options.out);
  console.log(`${makeRulesText(saved.game.rules)}. Grids show ${RECORD_GRID_KEY}.`);
  console.log(`${saved.players[saved.game.first].name} goes first.\n`);

  const calls = new CallReader();
  try {
    for (let side = turnOf(saved.game); side !== null; side = turnOf(saved.game)) {
      const known = saved.game.shots[side].length;
      const game = await takeTurn(saved, side, calls);
      if (!game) break;
      saved = { ...saved, game };
      await updateRecords(saved, options.out);
      reportTurn(saved, side, known);
    }
  } finally {
    calls.close();
  }
  console.log(describeEnd(saved));
  console.log(`The records are in ${listed(recordPaths(options.out).map(printable))}.`);
}

export function addPlayCommand(program: Command): void {
  const command = program
    .command('play')
    .description('play a game in the terminal, reading calls such as B7 from standard input')
    .argument('<fleet-1>', 'the fleet of player 1: a file, "random" or "computer"')
    .argument('<fleet-2>', 'the fleet of player 2, likewise')
    .addOption(new Option('--first <player>', 'who starts (default: by lot)').choices(['1', '2']))
    .option('--out <dir>', 'the folder for player-1.txt and player-2.txt', '.')
    .addOption(
      new Option('--level <name>', 'how well the computer plays')
        .choices(LEVELS)
        .default('admiral'),
    );
  addGameOptions(addFileOptions(command)).action(play);
}
