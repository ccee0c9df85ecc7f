import { afterEach, describe, expect, test, vi } from 'vitest';
import { bySide, type Pair } from '../../common/shots';
import { sampleGame } from '../storage/testing/samples';
import * as secrecy from './secrecy';
import { playCarelessly, SEATS, type SeatName } from './testing/careless-game';
import { followCarelessly } from './testing/careless-infrared';
import { person } from './testing/test-app';

vi.mock('./secrecy', { spy: true });
const real = await vi.importActual<typeof secrecy>('./secrecy');
afterEach(() => vi.resetAllMocks());

const NAMES = Object.keys(SEATS) as SeatName[];
const PAIRINGS = NAMES.flatMap((one) => NAMES.map((two): Pair<SeatName> => [one, two])).filter(
  (pair) => pair.join() !== 'guest,guest',
);

test.each(PAIRINGS)('a game of %s against %s leaks nothing', async (one, two) => {
  // Each kit is the firmware on the emulator, so their games are fewer and shorter.
  const [games, acts] = `${one}${two}`.includes('kit') ? [2, 20] : [6, 60];
  const seen = new Set<string>();
  for (let game = 0; game < games; game++) {
    const seed = 10 * PAIRINGS.findIndex((pair) => pair.join() === `${one},${two}`) + game;
    const audit = await playCarelessly([one, two], seed, acts);
    expect([...audit.leaks], `seed ${seed}`).toEqual([]);
    audit.seen.forEach((what) => seen.add(what));
  }
  expect(seen).toContain('fleet');
  if (one === 'person' && two === 'physical kit') expect(seen).toContain('hand-over');
});

test('a game over infrared between two boards shows no ships until Show fleets', async () => {
  const { unasked, asked } = await followCarelessly(1);
  expect(unasked.withShips).toBe(0);
  expect(unasked.others).toBeGreaterThan(0);
  expect(asked.withShips).toBeGreaterThan(0);
});

describe('those games find a leak once the app stops', () => {
  const FREE = { match: null, kitsHoldingGames: [], kitsShowingShips: [] };
  const mocked = vi.mocked(secrecy);

  test.each<[string, Pair<SeatName>, () => unknown, string]>([
    [
      'keeping the curtain',
      ['person', 'person'],
      () =>
        mocked.matchView.mockImplementation((_viewer, state) =>
          real.matchView({ at: 'seat', side: 0 }, state),
        ),
      'window: match has a hidden ship',
    ],
    [
      'hiding the fleets of a stored game',
      ['person', 'computer'],
      () =>
        mocked.storedGameView.mockImplementation((saved) =>
          real.followedView({ saved, abandoned: false }, true),
        ),
      'window: history:open has a hidden ship',
    ],
    [
      'keeping the coach out of a game between people',
      ['person', 'person'],
      () => mocked.coachedSide.mockReturnValue(0),
      'window: coach:advise has odds',
    ],
    [
      'withholding a secret kit’s frames',
      ['person', 'physical kit'],
      () => mocked.withheld.mockReturnValue(undefined),
      "window: frame has a kit's display",
    ],
    [
      'stripping a secret kit’s view',
      ['person', 'physical kit'],
      () => mocked.kitView.mockImplementation((_state, kit) => real.kitView(FREE, kit)),
      "window: kits has a kit's display",
    ],
    [
      'withholding the saved layouts',
      ['person', 'person'],
      () => mocked.withheld.mockReturnValue(undefined),
      'window: layouts:list has a hidden ship',
    ],
    [
      'asking before a hidden seat is handed to the window',
      ['physical kit', 'person'],
      () => mocked.showsHiddenFleet.mockReturnValue(false),
      'window: a hidden seat was handed over, unasked or unmarked',
    ],
    [
      'keeping the host’s fleet from a guest',
      ['person', 'guest'],
      () =>
        mocked.matchView.mockImplementation((_viewer, state) =>
          real.matchView({ at: 'seat', side: 0 }, state),
        ),
      'seat: a message to the guest has a hidden ship',
    ],
    [
      'stripping a guest’s view',
      ['physical kit', 'guest'],
      () =>
        mocked.guestView.mockImplementation((match, side, seated) =>
          seated
            ? { seat: 'yours', match, wantsRematch: false }
            : real.guestView(match, side, seated),
        ),
      'guest: a message names a saved game or a kit',
    ],
  ])('%s', async (_rule, seats, removeRule, leak) => {
    removeRule();
    expect((await playCarelessly(seats, 1, 20)).leaks).toContain(leak);
  });

  test('covering the mirrors of two boards', async () => {
    mocked.withheld.mockReturnValue(undefined);
    expect((await followCarelessly(1)).unasked.withShips).toBeGreaterThan(0);
  });
});

describe('a seat’s trouble', () => {
  const saved = { ...sampleGame(1, 2), players: bySide(() => person('Ada')) };
  const trouble = {
    code: 'x',
    message: 'Faulty.',
    secretCause: 'It said A1H.',
    advice: 'Reset it.',
  };

  test.each<[string, secrecy.Viewer, string]>([
    [
      'its owner at the window',
      { at: 'window', curtain: 0, showFleets: false },
      'Faulty. It said A1H. Reset it.',
    ],
    [
      'its opponent at the window',
      { at: 'window', curtain: 1, showFleets: false },
      'Faulty. Reset it.',
    ],
    ['another screen', { at: 'seat', side: 1 }, 'Faulty.'],
  ])('is worded for %s', (_who, viewer, message) => {
    expect(secrecy.matchView(viewer, { saved, troubles: [trouble, null] }).trouble).toEqual({
      code: 'x',
      message,
    });
  });
});

test('the verdict on a fleet file repeats nothing that the reader said', () => {
  const problems = [
    { code: 'overlap', line: 2, message: 'The Cruiser overlaps the Carrier at B1.' },
  ];
  expect(secrecy.fleetFileVerdict({ kind: 'refused', problems, offers: [] })).toEqual({
    kind: 'refused',
    problems: 1,
    fitsLetteredRows: false,
    offers: [],
  });
});
