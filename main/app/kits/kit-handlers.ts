import type { KitStanding } from '../../../common/api/views/kits';
import { mayBeDeclaredOriginal } from '../../../common/kit-traits';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { PRESETS, sameBoardAndShips } from '../../../common/rules';
import { isComplete } from '../../../common/ships';
import type { Storage } from '../../storage/storage';
import type { Follower } from '../following/follower';
import type { AreaHandlers } from '../handlers';
import { saveLayout } from '../library';
import type { Originals } from '../original/originals';
import { sendLayout } from '../original/send-layout';
import type { AttachedKits } from './attached-kits';
import type { Facing } from './facing';
import type { InfraredFleets } from './infrared-fleets';
import { softwareOf } from './kit';

export interface KitHandlerOptions {
  kits: AttachedKits;
  originals: Originals;
  follower: Follower;
  facing: Facing;
  infraredFleets: InfraredFleets;
  standingOf(kitId: string): KitStanding;
  storage: Storage;
}

const refusal = (code: string, message: string): Result<never, Refusal> =>
  refuse({ code, message });

const NOT_CONNECTED = refusal('not-connected', 'That kit is not connected.');
const FLEET_NOT_READ = refusal(
  'fleet-not-read',
  'This kit’s fleet could not be read. It was placed before the app was watching, or a ship lost cells as it was rotated.',
);
export const IN_A_GAME = refusal(
  'seated',
  'That kit is in a game. Finish or leave the game first.',
);

export function kitHandlers(options: KitHandlerOptions): AreaHandlers<'kits'> {
  const { kits, originals, follower, facing, infraredFleets, standingOf, storage } = options;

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
      const { link, original } = kits.find(kitId) ?? {};
      if (original) {
        const mayRestart = standingOf(kitId) !== 'seated' || original.game.phase === 'placing';
        return mayRestart ? sendLayout(original, layout.fleet) : IN_A_GAME;
      }
      if (!link?.game) return NOT_CONNECTED;
      if (link.game.phase !== 'placing') {
        if (standingOf(kitId) === 'seated') return IN_A_GAME;
        const restarted = await link.send({ type: 'new', opponent: 'ir' });
        if (!restarted.ok) return restarted;
      }
      return link.send({ type: 'fleet', fleet: layout.fleet });
    },

    'kits:save-fleet': async ({ kitId, name }) => {
      const { link, original } = kits.find(kitId) ?? {};
      const fleet = (original ?? link)?.game?.fleet;
      if (!fleet) return NOT_CONNECTED;
      if (fleet === 'unknown' || original?.game.phase === 'unknown') return FLEET_NOT_READ;
      if (fleet === 'unplaced' || !isComplete(fleet))
        return refusal('placing', 'Place all three ships on the kit first.');
      const saved = await saveLayout(storage, { name, rules: PRESETS.funkit, fleet });
      return saved.ok ? ok({ id: saved.value.id, name: saved.value.name }) : saved;
    },

    'kits:declare-original': async ({ kitId, isOriginal }) => {
      const kit = kits.find(kitId);
      if (!kit || !mayBeDeclaredOriginal({ kind: kit.kind, ...softwareOf(kit) })) {
        return refusal(
          'not-old-board',
          'Only a board that an earlier release flashed needs to be told apart by hand.',
        );
      }
      return standingOf(kitId) === 'seated'
        ? IN_A_GAME
        : ok(await originals.declare(kit, isOriginal));
    },

    'kits:show-fleets': (shown) => ok(infraredFleets.show(shown)),
    'kits:face': ({ kitId }) => facing.face(kitId),
    'kits:turn-away': () => ok(facing.turnAway()),
  };
}
