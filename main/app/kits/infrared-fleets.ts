import { EventEmitter } from 'node:events';
import type { AttachedKits } from './attached-kits';
import { softwareOf } from './kit';

/** Whether the window has asked for the fleets of games over infrared. A new game hides them again. */
export class InfraredFleets extends EventEmitter<{ changed: [] }> {
  areShown = false;
  private placing: string[] = [];

  constructor(private readonly kits: AttachedKits) {
    super();
    kits.on('changed', () => {
      const placing = kits.list().filter((kit) => softwareOf(kit).game?.stage === 'placing');
      if (placing.some(({ kitId }) => !this.placing.includes(kitId))) this.areShown = false;
      this.placing = placing.map(({ kitId }) => kitId);
    });
  }

  show(shown: boolean): void {
    this.areShown = shown;
    this.emit('changed');
  }

  /** Physical kits that show ships while another is there to play them. A single one stays live. */
  kitsShowingShips(): string[] {
    const players = this.kits
      .list()
      .filter((kit) => kit.kind === 'physical' && softwareOf(kit).game?.opponent === 'ir');
    if (players.length < 2) return [];
    return players.filter((kit) => this.kits.displayOf(kit)?.showsShips).map(({ kitId }) => kitId);
  }
}
