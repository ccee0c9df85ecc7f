import type { KitStanding } from '../../../common/api/views/kits';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { PRESETS, sameBoardAndShips } from '../../../common/rules';
import { isComplete } from '../../../common/ships';
import type { Storage } from '../../storage/storage';
import type { Follower } from '../following/follower';
import type { AreaHandlers } from '../handlers';
import { saveLayout } from '../library';
import type { AttachedKits } from './attached-kits';
import type { Facing } from './facing';
import type { InfraredFleets } from './infrared-fleets';

export interface KitHandlerOptions {
  kits: AttachedKits;
  follower: Follower;
  facing: Facing;
  infraredFleets: InfraredFleets;
  standingOf(kitId: string): KitStanding;
  storage: Storage;
}

const refusal = (code: string, message: string): Result<never, Refusal> =>
  refuse({ code, message });

const NOT_CONNECTED = refusal('not-connected', 'That kit is not connected.');
export const IN_A_GAME = refusal(
  'seated',
  'That kit is in a game. Finish or leave the game first.',
);

export function kitHandlers(options: KitHandlerOptions): AreaHandlers<'kits'> {
  const { kits, follower, facing, infraredFleets, standingOf, storage } = options;

  return {
    'kits:connect': async (path) => {
      const known = kits.finder.links();
      const link = kits.finder.connect(path);
      const reached = await link.reached();
      if (!reached.ok && !known.includes(link)) kits.finder.forget(link.serialNumber);
      return reached;
    },

    'kits:remove': async (kitId) => {
      const kit = kits.find(kitId);
      if (kit?.kind === 'virtual') return ok(kit.switchOff());
      kits.finder.forget(kitId);
      return ok(await follower.disconnect(kitId));
    },

    'kits:control': ({ kitId, control, down }) => {
      const kit = kits.find(kitId);
      if (kit?.kind === 'virtual') return ok(kit.setControl(control, down));
      if (control === 'reset')
        return refusal('no-reset', 'Reset can be pressed only on the board.');
      return kit?.link.send({ type: down ? 'down' : 'up', key: control }) ?? NOT_CONNECTED;
    },

    'kits:send-layout': async ({ kitId, id }) => {
      const layout = await storage.layouts.get(id);
      if (!layout || !sameBoardAndShips(layout.rules, PRESETS.funkit)) {
        return refusal('no-layout', 'A kit takes only a saved layout for the Funkit rules.');
      }
      const link = kits.find(kitId)?.link;
      if (!link?.game) return NOT_CONNECTED;
      if (link.game.phase !== 'placing') {
        if (standingOf(kitId) === 'seated') return IN_A_GAME;
        const restarted = await link.send({ type: 'new', opponent: 'ir' });
        if (!restarted.ok) return restarted;
      }
      return link.send({ type: 'fleet', fleet: layout.fleet });
    },

    'kits:save-fleet': async ({ kitId, name }) => {
      const fleet = kits.find(kitId)?.link?.game?.fleet;
      if (!fleet) return NOT_CONNECTED;
      if (!isComplete(fleet)) return refusal('placing', 'Place all three ships on the kit first.');
      const saved = await saveLayout(storage, { name, rules: PRESETS.funkit, fleet });
      return saved.ok ? ok({ id: saved.value.id, name: saved.value.name }) : saved;
    },

    'kits:show-fleets': (shown) => ok(infraredFleets.show(shown)),
    'kits:face': ({ kitId }) => facing.face(kitId),
    'kits:turn-away': () => ok(facing.turnAway()),
  };
}
