import type { KitView } from '../../common/api/views/kits';
import type { FleetSource } from '../../common/api/views/match';
import { canTakeSeat } from '../../common/kit-traits';
import {
  DEFAULT_PLAYER_NAME,
  LEVEL_NAMES,
  UNNAMED_GUEST,
  type Level,
  type Player,
} from '../../common/players';
import type { Side } from '../../common/shots';
import type { FleetForm } from './fleet-form.svelte';

/** One side of the set-up form. It keeps every choice while another kind is picked. */
export interface SeatForm {
  kind: 'person' | 'guest' | 'computer' | 'kit';
  /** Empty to take the default. */
  name: string;
  level: Level;
  kitId: string | undefined;
  fleet: FleetForm;
}

/** What a side's default name and choice of kit depend on. */
export interface SeatContext {
  side: Side;
  kits: KitView[];
  /** The name in the settings, which goes to the first player. */
  playerName: string;
}

interface SeatOffer {
  label: string;
  /** The choice that the form asks for beside the name. */
  asks?: 'level' | 'kit';
  /** What it is called when the seat places its own ships. */
  ownPlacing: { label: string; detail: string };
  /** The player gives their own name and places their own ships, so the form asks for neither. */
  choosesOnOwnScreen?: true;
  /** The player, under its default name. Undefined while the form lacks something. */
  player(seat: SeatForm, context: SeatContext): Player | undefined;
}

export const SEAT_OFFERS: Record<SeatForm['kind'], SeatOffer> = {
  person: {
    label: 'Person',
    ownPlacing: {
      label: 'By hand',
      detail: 'You place your ships next, out of the other side’s sight.',
    },
    player: (_seat, { side, playerName }) => ({
      kind: 'person',
      name: side === 0 ? playerName : 'Player 2',
    }),
  },
  guest: {
    label: 'Guest',
    choosesOnOwnScreen: true,
    ownPlacing: {
      label: 'On their screen',
      detail:
        'A friend on their own phone or computer, on the same network. You get a link for them next. They enter their name and place their ships there.',
    },
    player: () => UNNAMED_GUEST,
  },
  computer: {
    label: 'Computer',
    asks: 'level',
    ownPlacing: { label: 'Automatic', detail: 'The computer places its own ships.' },
    player: ({ level }) => ({ kind: 'computer', name: LEVEL_NAMES[level], level }),
  },
  kit: {
    label: 'Funkit',
    asks: 'kit',
    ownPlacing: {
      label: 'On the kit',
      detail: 'The ships are placed with the kit’s navswitch and button.',
    },
    player(seat, { side, kits, playerName }) {
      const kit = kits.filter(canTakeSeat).find(({ kitId }) => kitId === seat.kitId);
      const ownName = side === 0 && playerName !== DEFAULT_PLAYER_NAME ? playerName : undefined;
      return (
        kit && {
          kind: 'kit',
          name: ownName ?? kit.name,
          kitId: kit.kitId,
          virtual: kit.kind === 'virtual',
        }
      );
    },
  },
};

export const defaultName = (seat: SeatForm, context: SeatContext): string =>
  SEAT_OFFERS[seat.kind].player(seat, context)?.name ?? `Player ${context.side + 1}`;

export function playerOf(seat: SeatForm, context: SeatContext): Player | undefined {
  const offer = SEAT_OFFERS[seat.kind];
  const player = offer.player(seat, context);
  if (!player || offer.choosesOnOwnScreen) return player;
  return { ...player, name: seat.name.trim() || player.name };
}

export const fleetOf = ({ kind, fleet }: SeatForm): FleetSource | null =>
  SEAT_OFFERS[kind].choosesOnOwnScreen ? { from: 'seat' } : fleet.source;
