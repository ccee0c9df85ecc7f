// An invitation in a process of its own, so that its memory can be capped and measured. The host's
// side fires at each cell in turn. It sends its link, and answers any message with its peak memory.
import { allCells } from '../../../../common/cells';
import { UNNAMED_GUEST } from '../../../../common/players';
import { PRESETS } from '../../../../common/rules';
import { shotsBy } from '../../../../common/shots';
import { Invitation } from '../../../app/guests/invitation';
import { Match } from '../../../app/match/match';
import { setUpGame } from '../../../app/match/setup';
import { guestSeat } from '../../../app/seats/guest';
import type { Seat, Table } from '../../../app/seats/seat';
import { randomFleet } from '../../../engine/random-fleet';
import { valueOf } from '../../../testing/value-of';
import { findAddresses } from '../addresses';
import { serveGuest } from '../server';

const invitation = new Invitation(
  {
    addresses: () => findAddresses('127.0.0.1'),
    listen: (address, welcome) => serveGuest({ address, welcome, pageFolder: process.argv[2]! }),
  },
  async (rules) => randomFleet(rules, Math.random),
  console,
);

const hostSeat = (table: Table): Seat => ({
  update() {
    const { turn, rules, moves } = table.view();
    if (turn === table.side) void table.fire([allCells(rules)[shotsBy(moves, turn).length]!]);
  },
  close() {},
});

const saved = setUpGame(
  {
    rules: PRESETS.classic,
    players: [{ kind: 'person', name: 'Ada' }, UNNAMED_GUEST],
    fleets: [{ from: 'random' }, { from: 'seat' }],
    first: 1,
  },
  ['random', 'seat'],
);

invitation.on('changed', function sendLink() {
  const link = invitation.view()?.link;
  if (link?.state !== 'open') return;
  invitation.off('changed', sendLink);
  process.send!(link.url);
});
process.on('message', () => process.send!(process.resourceUsage().maxRSS / 1024));
process.on('disconnect', () => process.exit());

void new Match({
  saved: valueOf(saved),
  seatFor: (_player, table) =>
    table.side === 0 ? hostSeat(table) : guestSeat(table, { invitation }),
  save: async () => {},
  changed() {},
}).begin();
