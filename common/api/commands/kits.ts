import { z } from 'zod';
import { KIT_CONTROLS, type LedFrame } from '../../kits';
import { namedKit, namedKitsShips, savedLayouts, sends, takes } from '../declare';
import { nameSchema } from '../schemas';
import type { KitsView } from '../views/kits';
import type { LayoutName } from '../views/library';
import { id, kitId, nothing } from './inputs';

export const KITS_COMMANDS = {
  /** Refuses, and leaves no kit behind, unless one answers on that port. */
  'kits:connect': takes(z.string().trim().min(1).max(300), 'none'),
  'kits:remove': takes(kitId, 'none'),
  'kits:control': takes(
    z.object({ kitId, control: z.enum(KIT_CONTROLS), down: z.boolean() }),
    // A key can always be let go of, even if the curtain fell while it was held.
    (press) => (press.down ? namedKit(press) : []),
  ),
  'kits:send-layout': takes(z.object({ kitId, id }), (order) => [
    ...namedKit(order),
    ...savedLayouts(),
  ]),
  'kits:save-fleet': takes(
    z.object({ kitId, name: nameSchema }),
    namedKitsShips,
  ).gives<LayoutName>(),
  /** For a board that was flashed before the app looked for the original. */
  'kits:declare-original': takes(z.object({ kitId, isOriginal: z.boolean() }), namedKit),
  /** The fleets of games over infrared, and the displays that show them. */
  'kits:show-fleets': takes(z.boolean(), 'view'),
  /** Carries infrared between this board and the one virtual kit. */
  'kits:face': takes(z.object({ kitId }), namedKit),
  'kits:turn-away': takes(nothing, 'none'),
};

export const KITS_EVENTS = {
  kits: sends<KitsView>('view'),
  frame: sends<{ kitId: string; frame: LedFrame }>(namedKitsShips),
};
