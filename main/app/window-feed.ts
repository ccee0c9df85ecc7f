import { EVENTS, type AppEvent, type Events } from '../../common/api';
import { everyVirtualKit } from '../../common/api/declare';
import { whyBenchIsInUse } from '../../common/going-back';
import type { FlashStatus } from './flashing/flash-status';
import type { Follower } from './following/follower';
import type { Invitation } from './guests/invitation';
import type { Publish } from './handlers';
import type { AttachedKits } from './kits/attached-kits';
import type { Facing } from './kits/facing';
import type { HeldGames } from './kits/held-games';
import type { InfraredFleets } from './kits/infrared-fleets';
import { hardwareOf, softwareOf } from './kits/kit';
import type { CurrentMatch } from './match/current-match';
import { followedView, kitView, matchView, withheld, type WindowState } from './secrecy';
import type { Scripts } from './workbench/scripts';
import type { VirtualKits } from './workbench/virtual-kits';

export interface WindowSources {
  current: CurrentMatch;
  kits: AttachedKits;
  heldGames: HeldGames;
  infraredFleets: InfraredFleets;
  follower: Follower;
  workbench: VirtualKits;
  scripts: Scripts;
  facing: Facing;
  flashStatus: FlashStatus;
  invitation: Invitation;
}

/** Watches the app's parts, and sends the window what secrecy allows of them. */
export class WindowFeed {
  private isBenchWithheld = false;
  private isBenchInUse = false;

  constructor(
    private readonly sources: WindowSources,
    private readonly send: (event: AppEvent) => void,
  ) {
    const { current, kits, heldGames, follower, workbench, facing, invitation } = sources;
    const sendKits = (): void => {
      const isBenchWithheld = withheld(this.state(), everyVirtualKit, undefined) !== undefined;
      const wasBenchWithheld = this.isBenchWithheld;
      this.isBenchWithheld = isBenchWithheld;
      // A game that is left can be resumed, so what its kits did must not be there to ask for.
      if (isBenchWithheld !== wasBenchWithheld) workbench.forgetPast();
      const view = this.kitsView();
      const wasBenchInUse = this.isBenchInUse;
      this.isBenchInUse = whyBenchIsInUse(view) !== null;
      // A match or a physical board would not go back with the kits, then or afterwards.
      if (this.isBenchInUse !== wasBenchInUse) void workbench.bench.call('forgetPast');
      send({ name: 'kits', data: view });
    };
    current.on('changed', () => {
      send({ name: 'match', data: this.matchView() });
      // The match decides which kits are secret.
      if (kits.list().length > 0) sendKits();
    });
    kits.on('changed', sendKits);
    heldGames.on('cleared', sendKits);
    sources.infraredFleets.on('changed', sendKits);
    follower.on('changed', sendKits);
    sources.flashStatus.on('changed', sendKits);
    facing.on('changed', sendKits);
    invitation.on('changed', () => this.publish('invitation', invitation.view()));
    kits.on('frame', (kitId, frame) => this.publish('frame', { kitId, frame }));
    workbench.output.on('infrared', (update) => this.publish('infrared', update));
    workbench.output.on('console', (update) => this.publish('console', update));
    workbench.output.on('tones', (tones) => this.publish('tones', tones));
    workbench.output.on('timeline', (timeline) => this.publish('timeline', timeline));
    sources.scripts.on('changed', () => this.publish('script', sources.scripts.view()));
  }

  state(): WindowState {
    return {
      match: this.sources.current.state(),
      kitsHoldingGames: this.sources.heldGames.kitIds(),
      kitsShowingShips: this.sources.infraredFleets.kitsShowingShips(),
      showsInfraredFleets: this.sources.infraredFleets.areShown,
    };
  }

  readonly publish: Publish = (name, data) => {
    if (!withheld(this.state(), EVENTS[name].secrets, data)) this.send({ name, data } as AppEvent);
  };

  matchView(): Events['match'] {
    const match = this.sources.current.state();
    return match && matchView(match.viewer, match);
  }

  kitsView(): Events['kits'] {
    const { kits, follower, workbench, facing } = this.sources;
    const state = this.state();
    return {
      kits: kits.list().map((kit) =>
        kitView(state, {
          kitId: kit.kitId,
          name: kit.name,
          hardware: hardwareOf(kit),
          software: softwareOf(kit),
          frame: kits.displayOf(kit)?.frame ?? null,
        }),
      ),
      otherPorts: kits.finder.otherPorts(),
      listProblem: kits.finder.listProblem(),
      paused: workbench.settings.paused,
      faults: workbench.settings.faults,
      gdb: workbench.gdb,
      facing: facing.current,
      flash: this.sources.flashStatus.current,
      showsFleets: state.showsInfraredFleets,
      followed: follower.games().map((game) => followedView(game, state.showsInfraredFleets)),
    };
  }
}
