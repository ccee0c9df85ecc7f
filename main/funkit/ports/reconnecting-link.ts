import { EventEmitter, once } from 'node:events';
import type { Duplex } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { LedFrame } from '../../../common/kits';
import type { Mirrored } from '../../../common/mirror';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { KitCommand, KitGame, KitLink, LinkListener, LinkStatus } from '../kit-link';
import {
  forVirtualKit,
  NOT_CONNECTED,
  STAYED,
  UNPLUGGED,
  type LinkProblem,
} from '../link-problems';
import { MirrorConversation } from '../mirror/conversation';
import { Conversation } from '../protocol/conversation';
import { speakerOf, type Speaker } from './serial-numbers';

/** Opening a port again seldom cures these, and its DTR pulse resets some other devices. */
const STUBBORN_PROBLEMS = ['port-failed', 'no-greeting', 'other-version', 'faulty'];
const RETRIES_SKIPPED_WHEN_STUBBORN = 4;
/** Longer than a kit that has gone takes to be called silent. */
const LEAVING_MS = 3000;

/** One way to reach a kit. Destroying the stream frees the port, by the time that it emits `close`. */
export interface Route {
  path: string;
  open(): Promise<Result<Duplex, Refusal>>;
}

type Running = { game?: KitGame; mirrored?: Mirrored };

const release = (stream: Duplex): Promise<void> =>
  new Promise((resolve) => {
    if (stream.closed) return resolve();
    stream.on('error', () => {}).once('close', () => resolve());
    stream.destroy();
  });

/** Holds one conversation after another with the same kit. The finder says when and where. */
export class ReconnectingLink implements KitLink {
  status: LinkStatus = { state: 'connecting' };
  speaker: Speaker | undefined;
  game: KitGame | null = null;
  mirrored: Mirrored | null = null;

  private readonly listener: LinkListener;
  private route: Route;
  /** Null while there is nothing to do but retry. An attempt that is no longer this one gives up. */
  private attempt: symbol | null = null;
  private stream: Duplex | null = null;
  /** A port with no serial number of ours is greeted both ways, until one is answered. */
  private withGame: Conversation | null = null;
  private withAgent: MirrorConversation | null = null;
  private readonly changes = new EventEmitter();
  /** Opening and closing take turns, or the link would find its own lock on the port. */
  private portWork: Promise<void> = Promise.resolve();
  private retriesToSkip = 0;

  constructor(
    readonly serialNumber: string,
    readonly virtual: boolean,
    route: Route,
    listener: LinkListener,
  ) {
    this.route = route;
    this.listener = listener;
    this.speaker = speakerOf(serialNumber);
  }

  get path(): string {
    return this.route.path;
  }

  async reached(): Promise<Result<void, Refusal>> {
    while (this.attempt && this.status.state !== 'connected') await once(this.changes, 'change');
    return this.status.state === 'down' ? refuse(this.status.problem) : done;
  }

  async send(command: KitCommand): Promise<Result<void, Refusal>> {
    const conversation = this.status.state === 'connected' && (this.withGame ?? this.withAgent);
    return conversation ? conversation.send(command) : refuse(NOT_CONNECTED);
  }

  sendInfrared(byte: number): void {
    if (this.mirrored) this.withAgent?.sendInfrared(byte);
  }

  async restartProgram(): Promise<void> {
    if (!this.mirrored) return;
    this.withAgent?.restartProgram();
    await this.leftTheBus();
  }

  async enterBootloader(): Promise<Result<void, Refusal>> {
    const sent = await this.send({ type: 'bootloader' });
    if (!sent.ok) return sent;
    await this.leftTheBus();
    return this.status.state === 'connected' ? refuse(STAYED) : done;
  }

  /** Closing the port any sooner could discard the command unsent. It gives up after a while. */
  private async leftTheBus(): Promise<void> {
    const signal = AbortSignal.timeout(LEAVING_MS);
    while (this.status.state === 'connected' && !signal.aborted) {
      await once(this.changes, 'change', { signal }).catch(() => {});
    }
  }

  /** Starts afresh, dropping any conversation under way. */
  connect(route: Route): void {
    const wasConnected = this.status.state === 'connected';
    this.hangUp();
    const attempt = Symbol();
    this.attempt = attempt;
    this.route = route;
    this.retriesToSkip = 0;
    this.portWork = this.portWork.then(() => this.openPort(attempt));
    if (wasConnected) this.show({ state: 'connecting' });
  }

  /** Connects if the link is down, and has rested for as long as its problem calls for. */
  retry(route: Route = this.route): void {
    if (this.attempt) return;
    if (this.retriesToSkip > 0 && route.path === this.path) this.retriesToSkip--;
    else this.connect(route);
  }

  /** The kit is no longer listed, which outranks whatever else was wrong with it. */
  markUnplugged(): void {
    if (!this.attempt) this.showProblem(UNPLUGGED);
  }

  /** Frees the port, without telling the listener. */
  close(): Promise<void> {
    this.hangUp();
    this.status = { state: 'down', problem: NOT_CONNECTED };
    this.game = this.mirrored = null;
    this.changes.emit('change');
    return this.portWork;
  }

  private async openPort(attempt: symbol): Promise<void> {
    if (attempt !== this.attempt) return;
    const opened = await this.route.open();
    if (attempt !== this.attempt) {
      if (opened.ok) await release(opened.value);
    } else if (opened.ok) {
      this.converse(opened.value);
    } else {
      this.attempt = null;
      this.showProblem(opened.error);
    }
  }

  private converse(stream: Duplex): void {
    this.stream = stream;
    const failed = (problem: LinkProblem): void => {
      this.endConversations();
      if (this.virtual) this.awaitVirtualKit(stream, problem);
      else this.hangUp();
      this.showProblem(problem);
    };
    const frame = (frame: LedFrame): void => this.listener.frame(this, frame);
    const expected = speakerOf(this.serialNumber);

    // The agent is greeted first, since the game's hello begins by clearing what came before it.
    if (expected !== 'game') {
      this.withAgent = new MirrorConversation(
        stream,
        {
          mirrored: (mirrored) => {
            this.settleOn('agent');
            this.show({ state: 'connected', firmware: null }, { mirrored });
          },
          signal: (signal) => this.listener.signal(this, signal),
          frame,
          failed,
        },
        { isVirtual: this.virtual },
      );
    }
    if (expected !== 'agent') {
      this.withGame = new Conversation(stream, {
        game: (game, firmware) => {
          this.settleOn('game');
          this.show({ state: 'connected', firmware }, { game });
        },
        frame,
        failed,
      });
    }
  }

  private settleOn(speaker: Speaker): void {
    this.speaker = speaker;
    this.endConversations(speaker);
  }

  private endConversations(except?: Speaker): void {
    if (except !== 'game') {
      this.withGame?.end(NOT_CONNECTED);
      this.withGame = null;
    }
    if (except !== 'agent') {
      this.withAgent?.end();
      this.withAgent = null;
    }
  }

  /** Retrying would pile commands up in a paused bench, or open whichever kit has the slot now. */
  private awaitVirtualKit(stream: Duplex, { code }: LinkProblem): void {
    if (code === 'silent' || code === 'no-greeting') {
      stream.once('data', () => {
        if (stream === this.stream) this.connect(this.route);
      });
    } else if (code !== 'unplugged') {
      this.hangUp();
    }
  }

  private hangUp(): void {
    const stream = this.stream;
    this.endConversations();
    this.stream = null;
    this.attempt = null;
    if (stream) this.portWork = this.portWork.then(() => release(stream));
  }

  private showProblem(problem: Refusal): void {
    const stubborn = STUBBORN_PROBLEMS.includes(problem.code);
    this.retriesToSkip = stubborn ? RETRIES_SKIPPED_WHEN_STUBBORN : 0;
    const status: LinkStatus = {
      state: 'down',
      problem: this.virtual ? forVirtualKit(problem) : problem,
    };
    if (!isDeepStrictEqual(status, this.status)) this.show(status);
    this.changes.emit('change');
  }

  private show(status: LinkStatus, { game, mirrored }: Running = {}): void {
    this.status = status;
    this.game = game ?? null;
    this.mirrored = mirrored ?? null;
    this.listener.changed(this);
    this.changes.emit('change');
  }
}
