import type { Duplex } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { LedFrame } from '../../../common/kits';
import { done, refuse, type Result } from '../../../common/result';
import type { KitCommand, KitGame } from '../kit-link';
import { createLineSplitter } from './line-splitter';
import {
  faulty,
  NO_REPLY,
  otherVersion,
  OVERLOADED,
  rejected,
  type LinkProblem,
} from '../link-problems';
import { PortWatch } from '../port-watch';
import { makeCommand, parseLine, PROTOCOL_VERSION, type GameLine, type KitLine } from './lines';
import { ReportReader } from './report';

const TICKS_TO_REPLY = 6;
/** More than all the moves of the longest game. */
const MAX_UNASKED_REPORTS_PER_TICK = 100;

/** Room to restore the longest game at once, several times over. */
export const MAX_WAITING_COMMANDS = 256;

export interface ConversationListener {
  /** The first report, and each one that differs from the last. */
  game(game: KitGame, firmware: string): void;
  frame(frame: LedFrame): void;
  /** Called once, and nothing follows it. */
  failed(problem: LinkProblem): void;
}

interface WaitingCommand {
  command: KitCommand;
  settle(result: Result<void, LinkProblem>): void;
}

/** The protocol over one open stream, from `hello` to the first failure. It never closes the stream. */
export class Conversation {
  private readonly splitLines = createLineSplitter();
  private readonly report = new ReportReader();
  private readonly watch: PortWatch;
  /** The first command in the queue has been written, and awaits its reply. */
  private readonly commands: WaitingCommand[] = [];
  private firmware: string | null = null;
  private currentGame: KitGame | null = null;
  private newestFrame: LedFrame | null = null;
  private unansweredTicks = 0;
  private unaskedReports = 0;

  constructor(
    private readonly stream: Duplex,
    private readonly listener: ConversationListener,
  ) {
    this.watch = new PortWatch(stream, {
      // The first line end clears any half line that an earlier program left in the kit.
      hello: '\nhello\n',
      prod: '\n',
      receive: (chunk) => this.receive(chunk),
      tick: () => this.tick(),
      failed: (problem) => {
        this.end(problem);
        listener.failed(problem);
      },
    });
  }

  send(command: KitCommand): Promise<Result<void, LinkProblem>> {
    if (this.commands.length >= MAX_WAITING_COMMANDS) return Promise.resolve(refuse(OVERLOADED));
    return new Promise((settle) => {
      if (this.commands.push({ command, settle }) === 1) this.writeNextCommand();
    });
  }

  /** Stops without telling the listener. Commands still waiting are refused with `problem`. */
  end(problem: LinkProblem): void {
    this.watch.stop();
    for (const { settle } of this.commands.splice(0)) settle(refuse(problem));
  }

  private tick(): void {
    this.unaskedReports = 0;
    if (this.commands.length > 0) this.unansweredTicks++;
    if (this.unansweredTicks >= TICKS_TO_REPLY) this.watch.fail(NO_REPLY);
  }

  private writeNextCommand(): void {
    const [next] = this.commands;
    this.unansweredTicks = 0;
    if (next) this.stream.write(`${makeCommand(next.command)}\n`);
  }

  private receive(chunk: Buffer): void {
    for (const text of this.splitLines(chunk)) {
      if (this.watch.isStopped) return;
      const line = parseLine(text);
      // Lines before the greeting are left over from an earlier connection.
      if (line && (this.firmware !== null || line.type === 'greeting')) this.read(line);
    }
    // Of frames that arrive together, only the last could be seen.
    const frame = this.newestFrame;
    if (!frame || !this.currentGame || this.watch.isStopped) return;
    this.newestFrame = null;
    this.listener.frame(frame);
  }

  private read(line: KitLine): void {
    // The first report has a deadline, which other lines must not extend.
    if (this.currentGame) this.watch.heard();
    switch (line.type) {
      case 'greeting':
        if (line.protocol !== PROTOCOL_VERSION) return this.watch.fail(otherVersion(line.protocol));
        this.firmware = line.firmware;
        return;
      case 'ok':
        return this.readReply(null);
      case 'error':
        return this.readReply(line.code);
      case 'leds':
        this.newestFrame = line.frame;
        return;
      case 'fleet':
        return this.report.readFleet(line.fleet);
      case 'shot':
        return this.report.readShot(line);
      case 'game':
        return this.readGame(line);
    }
  }

  private readReply(error: string | null): void {
    const answered = this.commands.shift();
    if (!answered) return;
    this.unaskedReports = 0;
    const { command, settle } = answered;
    settle(error === null ? done : refuse(rejected(command.type, error)));
    this.writeNextCommand();
  }

  private readGame(line: GameLine): void {
    const game = this.report.readGame(line);
    if (!game.ok) return this.watch.fail(faulty(game.error));
    this.watch.heard();
    if (isDeepStrictEqual(game.value, this.currentGame)) return;
    if (++this.unaskedReports > MAX_UNASKED_REPORTS_PER_TICK) {
      return this.watch.fail(faulty('its game changes faster than any can be played'));
    }
    this.currentGame = game.value;
    this.listener.game(game.value, this.firmware ?? '');
  }
}
