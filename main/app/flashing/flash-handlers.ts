import type { KitStanding } from '../../../common/api/views/kits';
import { ok } from '../../../common/result';
import type { AreaHandlers } from '../handlers';
import { IN_A_GAME } from '../kits/kit-handlers';
import type { FlashStatus } from './flash-status';
import type { FunkitFlasher } from './funkit-flasher';

export const flashHandlers = (
  flasher: FunkitFlasher,
  status: FlashStatus,
  standingOf: (kitId: string) => KitStanding,
): AreaHandlers<'flash'> => ({
  'flash:requirements': () => status.requirements().then(ok),
  'flash:check': (file) => flasher.check(file),
  'flash:start': (order) =>
    status.track(order, async (onStage) =>
      order.kitId !== null && ['seated', 'secret'].includes(standingOf(order.kitId))
        ? IN_A_GAME
        : flasher.flash(order, onStage),
    ),
  'flash:dismiss': () => ok(status.dismiss()),
  'flash:source': async ({ kitId }) => ok(await flasher.files.latestOf(kitId)),
});
