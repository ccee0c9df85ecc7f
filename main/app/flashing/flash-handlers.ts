import type { KitStanding } from '../../../common/api/views/kits';
import { done, ok } from '../../../common/result';
import { findFlasher } from '../../funkit/flash/flasher-version';
import type { AreaHandlers, Publish } from '../handlers';
import { IN_A_GAME } from '../kits/kit-handlers';
import type { FunkitFlasher } from './funkit-flasher';

export const flashHandlers = (
  flasher: FunkitFlasher,
  standingOf: (kitId: string) => KitStanding,
  publish: Publish,
): AreaHandlers<'flash'> => ({
  'flash:find-tool': async () => {
    const version = await findFlasher();
    return version.ok ? done : version;
  },
  'flash:check': (file) => flasher.check(file),
  'flash:start': (order) =>
    order.kitId !== null && ['seated', 'secret'].includes(standingOf(order.kitId))
      ? IN_A_GAME
      : flasher.flash(order, (stage) => publish('flash-stage', stage)),
  'flash:source': async ({ kitId }) => ok(await flasher.files.latestOf(kitId)),
});
