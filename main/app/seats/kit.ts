import { runsGame } from '../../../common/kit-traits';
import { opponentSeesWindow, type PlayerOf } from '../../../common/players';
import { refuse, type Refusal, type Result } from '../../../common/result';
import type { KitGame, KitLink } from '../../funkit/kit-link';
import type { AttachedKits } from '../kits/attached-kits';
import { softwareOf, type Kit } from '../kits/kit';
import { hasResigned, nextKitStep, type KitStep } from './kit-steps';
import { OriginalPlayer } from './original';
import { fleetNeverRead, restarting } from './original-troubles';
import type { Seat, Table } from './seat';

// A refusal can be a race with the kit's own keys. Several in a row cannot.
const MAX_FAILURES = 3;

export interface KitServices {
  kits: Pick<AttachedKits, 'find'>;
  /** Nobody can plug a virtual kit in, so a game that needs one switches it on. */
  switchOnKit(kitId: string): void;
}

function whyAbsent(kit: Kit | undefined, isVirtual: boolean): string | undefined {
  if (!kit) return isVirtual ? 'It is switched off.' : 'Plug it in, on any port.';
  if (kit.link?.status.state === 'down') return kit.link.status.problem.message;
  return runsGame(softwareOf(kit)) ? undefined : 'It is running another program.';
}

export function kitSeat(
  { name, kitId, virtual }: PlayerOf<'kit'>,
  table: Table,
  services: KitServices,
): Seat {
  services.switchOnKit(kitId);
  /** Until the kit has been seen with no ships, any that it has were placed on the open mirror. */
  let wasWatched = opponentSeesWindow(table.view().players, table.side);
  let busy = false;
  let closed = false;
  let failures = 0;
  /** The kit's number for this game, once it has been seen to hold the whole of it. */
  let agreedGame: number | null = null;
  const originalPlayer = new OriginalPlayer(name, table);

  function reportAbsence(kit: Kit | undefined): void {
    if (table.view().outcome) return table.setTrouble(null);
    if (kit && !virtual && originalPlayer.isRestarting) return table.setTrouble(restarting(name));
    const status = kit?.link?.status;
    if (status?.state === 'down' && status.problem.code === 'faulty') {
      return reportFault(status.problem.message);
    }
    table.setTrouble({
      code: 'kit-absent',
      message: `Waiting for ${name}. The game is kept, and play goes on when a kit takes its seat.`,
      advice: whyAbsent(kit, virtual),
    });
  }

  function reportFault(secretCause: string): void {
    const advice = 'The game is kept: unplug or reset the kit to play on.';
    table.setTrouble({ code: 'kit-faulty', message: `${name} is faulty.`, secretCause, advice });
  }

  async function take(
    step: Exclude<KitStep, { do: 'nothing' }>,
    link: KitLink,
    kit: KitGame,
  ): Promise<Result<void, Refusal>> {
    switch (step.do) {
      case 'send':
        return link.send(step.command);
      case 'place':
        return table.place(step.fleet);
      case 'fire':
        return table.fire([step.cell]);
      case 'resign':
        return table.resign();
      case 'restart':
        if (agreedGame !== kit.number) return link.send({ type: 'new', opponent: 'app' });
        return refuse({ code: 'rewritten', message: 'It changed a game that it had agreed to.' });
    }
  }

  /** Looks at the kit and the table. Gives the work that is due, if any. */
  function nextTask(): (() => Promise<void> | void) | undefined {
    // Looked up each time, as the kit may come and go.
    const attached = services.kits.find(kitId);
    if (attached?.original) return originalPlayer.nextTask(attached.original);
    const link = attached?.link;
    const kit = link?.game;
    if (!link || !kit) {
      failures = 0;
      agreedGame = null;
      reportAbsence(attached);
      return undefined;
    }
    if (failures >= MAX_FAILURES) return undefined;

    wasWatched &&= kit.fleet.some(Boolean);
    const view = table.view();
    if (view.fleets[table.side] === 'unknown') {
      table.setTrouble(view.outcome ? null : fleetNeverRead(name));
      return undefined;
    }
    const step = hasResigned(kit, view, agreedGame)
      ? ({ do: 'resign' } as const)
      : nextKitStep(kit, view, table.side, wasWatched);
    if (step.do === 'nothing') {
      agreedGame = kit.number;
      table.setTrouble(null);
      return undefined;
    }
    return async () => {
      const result = await take(step, link, kit);
      const hadEffect = result.ok && (step.do !== 'send' || link.game !== kit);
      failures = hadEffect ? 0 : failures + 1;
      if (failures < MAX_FAILURES) return;
      reportFault(result.ok ? 'It accepts commands and ignores them.' : result.error.message);
    };
  }

  async function catchUp(): Promise<void> {
    busy = true;
    try {
      for (let task = nextTask(); task && !closed; task = nextTask()) await task();
    } finally {
      // In the same tick as the last look, so that no report can slip between the two.
      busy = false;
    }
  }

  function update(): void {
    if (!busy) void catchUp();
  }

  return {
    update,
    answer(cell) {
      const answer = originalPlayer.answer(cell);
      update();
      return answer;
    },
    restore() {
      originalPlayer.restore();
      update();
    },
    close() {
      closed = true;
      originalPlayer.close();
    },
  };
}
