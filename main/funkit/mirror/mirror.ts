import type { KitKey } from '../../../common/kits';
import type { Greeting } from '../../../common/mirror';
import { makeCommand, type MirrorCommand } from './commands';
import { MirrorDecoder, type MirrorEvent } from './decoder';

/** The host's end of the agent's protocol. It keeps no time, so it serves emulated time as well. */
export class Mirror {
  /** Null until the agent has answered a hello. */
  greeting: Greeting | null = null;
  private readonly decoder = new MirrorDecoder();
  private readonly held = new Set<KitKey>();

  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  send(command: MirrorCommand): void {
    this.write(makeCommand(command));
  }

  setKey(key: KitKey, down: boolean): void {
    if (down) this.held.add(key);
    else this.held.delete(key);
    this.sendKeys();
  }

  receive(bytes: Uint8Array): MirrorEvent[] {
    const events = this.decoder.push(bytes);
    for (const event of events) if (event.kind === 'program') this.greeted(event);
    return events;
  }

  private greeted({ program, isOriginal, isOldAgent }: Greeting): void {
    this.greeting = { program, isOriginal, isOldAgent };
    // A hello lets go of the keys, and a repeated one may have crossed with a press.
    if (this.held.size > 0) this.sendKeys();
  }

  private sendKeys(): void {
    this.send({ kind: 'keys', held: [...this.held] });
  }
}
