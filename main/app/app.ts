import type { Worker } from 'node:worker_threads';
import { COMMANDS, type AppEvent, type Opening } from '../../common/api';
import type { Requirement } from '../../common/api/views/flash';
import { isOnlyInvitation } from '../../common/api/views/invitation';
import type { KitStanding } from '../../common/api/views/kits';
import { isRemote } from '../../common/players';
import { done, ok, type Refusal, type Result } from '../../common/result';
import type { SerialPorts } from '../funkit/ports/serial-ports';
import type { Opponent } from '../opponent/opponent';
import type { Storage } from '../storage/storage';
import { diagnostics } from './diagnostics';
import { coachHandlers } from './coach/coach-handlers';
import { dispatcher, type Dispatch } from './dispatch';
import { FunkitFlasher, type FlasherOptions } from './flashing/funkit-flasher';
import { flashHandlers } from './flashing/flash-handlers';
import { FlashStatus } from './flashing/flash-status';
import { FleetWork, type FleetLane } from './fleet-work/fleet-work';
import { reportOf } from './following/followed-game';
import { Follower } from './following/follower';
import { followingHandlers } from './following/following-handlers';
import { Invitation } from './guests/invitation';
import type { GuestNetwork } from './guests/network';
import type { AreaHandlers, Log } from './handlers';
import { historyHandlers } from './history/history-handlers';
import { AttachedKits } from './kits/attached-kits';
import { Facing } from './kits/facing';
import { HeldGames } from './kits/held-games';
import { InfraredFleets } from './kits/infrared-fleets';
import { kitHandlers } from './kits/kit-handlers';
import { libraryHandlers, readLayoutsAhead } from './library';
import { CurrentMatch } from './match/current-match';
import { matchHandlers } from './match/match-handlers';
import { Originals, type OriginalsOptions } from './original/originals';
import { seatFor, type SeatServices } from './seats';
import { kitStanding, withheld } from './secrecy';
import { WindowFeed } from './window-feed';
import { benchHandlers } from './workbench/bench-handlers';
import { BuildWatcher } from './workbench/build-watcher';
import { runPrograms } from './workbench/run-programs';
import { restoreKits } from './workbench/saved-kits';
import { Scripts } from './workbench/scripts';
import { VirtualKits } from './workbench/virtual-kits';

/** All that the app needs from the world, which a host or a test supplies. */
export interface AppOptions {
  storage: Storage;
  opponent: Opponent;
  fleetLane: FleetLane;
  ports: SerialPorts;
  network: GuestNetwork;
  spawnEmulator(): Worker;
  splice: FlasherOptions['splice'];
  recognise: OriginalsOptions['recognise'];
  checkRequirements(): Promise<Requirement[]>;
  firmwarePath: string;
  version: string;
  log: Log;
  logFile: string;
  showLog(): void;
  send(event: AppEvent): void;
}

export interface App {
  call: Dispatch;
  /** Shows virtual kits that run and watch the programs at these paths. */
  run(paths: string[]): Promise<Result<void, Refusal>>;
  /** Stops all work, frees the ports and finishes writing. */
  close(): Promise<void>;
}

/** Builds the parts, each on those before it. A part tells those above it of changes by events. */
export function createApp(options: AppOptions): App {
  const { storage, opponent, log } = options;
  const closing = new AbortController();

  const kits = new AttachedKits(options.ports, log);
  const heldGames = new HeldGames(kits);
  const infraredFleets = new InfraredFleets(kits);
  const workbench = new VirtualKits(kits, options);
  const scripts = new Scripts(workbench);
  const builds = new BuildWatcher(workbench);
  const facing = new Facing(kits, workbench);
  const originals = new Originals(kits, workbench, facing, options);
  const flasher = new FunkitFlasher(kits, options, closing.signal);
  const flashStatus = new FlashStatus(kits, options.checkRequirements);
  const follower = new Follower(storage.games, (kitId) => facing.partnerOf(kitId));
  const fleetWork = new FleetWork(options.fleetLane);
  const invitation = new Invitation(
    options.network,
    (rules) => fleetWork.run('fill', [rules, []]),
    log,
  );
  const seatServices: SeatServices = {
    opponent,
    storage,
    log,
    kits,
    invitation,
    switchOnKit: (kitId) => workbench.switchOn(kitId),
  };
  const current = new CurrentMatch({
    seatFor: (player, table, saved) => seatFor(player, table, saved, seatServices),
    kitsCleared: () => heldGames.idle(),
    async save(saved) {
      const { players, game, drafts } = saved;
      if (drafts || !isOnlyInvitation({ players, fleets: game.fleets }))
        await storage.games.save(saved);
    },
  });

  const clearLeftGames = (): void => heldGames.clearExcept(current.match?.saved.players);
  current.on('changed', clearLeftGames);
  current.on('changed', () => {
    if (!current.match?.saved.players.some(isRemote)) invitation.end();
  });
  kits.on('changed', clearLeftGames);
  kits.on('changed', () => current.match?.prompt());
  kits.on('report', ({ kitId, name }, { status, game }) => {
    if (status.state !== 'connected' || kits.find(kitId)?.original) return;
    follower.hear(kitId, name, game ? reportOf(game) : undefined).catch(log.error);
  });
  originals.on('report', ({ kitId, name }, report) =>
    follower.hear(kitId, name, report).catch(log.error),
  );
  kits.on('switched-off', ({ kitId, name }) =>
    follower.hear(kitId, name, undefined).catch(log.error),
  );
  workbench.on('rewound', () => {
    // What is played from here is another game than the one that has been recorded.
    for (const { kind, kitId, name } of kits.list()) {
      if (kind === 'virtual') follower.hear(kitId, name, undefined).catch(log.error);
    }
  });

  const feed = new WindowFeed(
    {
      current,
      kits,
      heldGames,
      infraredFleets,
      follower,
      workbench,
      scripts,
      facing,
      flashStatus,
      invitation,
    },
    options.send,
  );
  const { publish } = feed;
  const standingOf = (kitId: string): KitStanding => kitStanding(feed.state(), kitId);

  restoreKits(workbench, storage.workbench, log).catch(log.error);
  readLayoutsAhead(storage, closing.signal);
  let firstScreen: Opening['firstScreen'] = 'play';

  function open(): Opening {
    // A reloaded window may have anyone in front of it.
    current.lowerCurtain();
    infraredFleets.show(false);
    kits.releaseKeys();
    return {
      settings: storage.settings.get(),
      storage: storage.status(),
      match: feed.matchView(),
      invitation: invitation.view(),
      kits: feed.kitsView(),
      firstScreen,
      about: { version: options.version, dataFolder: storage.folder, logFile: options.logFile },
    };
  }

  const appHandlers: AreaHandlers<'app'> = {
    'app:open': () => ok(open()),
    'app:show-log': () => ok(options.showLog()),
    'app:diagnostics': async () =>
      ok(
        diagnostics({
          version: options.version,
          requirements: await flashStatus.requirements(),
          finder: kits.finder,
          flash: flashStatus.current,
          flashOutput: flasher.lastOutput,
        }),
      ),
    'app:report-error': (message) => ok(log.error('In the window:', message)),
    'app:retry-saving': () => storage.retry().then(() => done),
    'app:copy-unsaved': () => storage.copyUnsaved(),
    'app:change-settings': async (patch) => {
      await storage.settings.update(patch);
      publish('settings', storage.settings.get());
      return done;
    },
  };

  storage.onStatus(() => publish('storage', storage.status()));

  return {
    call: dispatcher(
      COMMANDS,
      {
        ...appHandlers,
        ...matchHandlers(current, storage, kits, fleetWork),
        'invitation:renew': (address) => invitation.renew(address),
        ...libraryHandlers(storage, fleetWork),
        ...historyHandlers(storage, current, follower),
        ...coachHandlers(opponent, storage, current, publish),
        ...followingHandlers(follower, kits, current),
        ...kitHandlers({ kits, originals, follower, facing, infraredFleets, standingOf, storage }),
        ...flashHandlers(flasher, flashStatus, standingOf),
        ...benchHandlers(workbench, scripts, () => feed.kitsView()),
      },
      (name, input) => withheld(feed.state(), COMMANDS[name].secrets, input),
      log,
    ),
    async run(paths) {
      firstScreen = 'funkits';
      const running = await runPrograms(workbench, paths);
      if (running.ok) publish('menu', 'funkits');
      return running;
    },
    async close() {
      closing.abort();
      builds.close();
      await current.leave();
      await Promise.all([invitation.close(), fleetWork.close()]);
      await heldGames.idle();
      await kits.finder.close();
      await Promise.all([workbench.close(), follower.idle(), opponent.close()]).finally(() =>
        storage.close(),
      );
    },
  };
}
