import type { GuestCommand, GuestInput, GuestReply, GuestView } from '../../common/guest/api';
import { HELLO_MS } from '../../common/guest/limits';
import { refuse } from '../../common/result';
import { reuse } from '../lib/reuse';
import { SocketClient } from '../lib/socket-client';
import { toast } from '../state/notices.svelte';
import { keep, recall } from './kept';

type Arguments<Name extends GuestCommand> =
  GuestInput<Name> extends undefined ? [] : [GuestInput<Name>];

const RETRY_MS = 1000;

/** A phone that has slept, or changed network, is left with a socket that only seems open. */
const DEAD_AFTER_MS = 2.5 * HELLO_MS;

const OFFLINE = { code: 'offline', message: 'The connection was lost. Try again once it is back.' };

const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** The connection to the host's computer, which reconnects until the invitation ends. */
class Connection {
  /** Null until the host first answers. It outlasts a lost connection. */
  view: GuestView | null = $state.raw(null);
  isOnline = $state(false);
  private readonly key = recall('key') ?? keep('key', newKey());
  private client: SocketClient<GuestView> | undefined;
  private heardAt = 0;

  constructor() {
    void this.check();
    setInterval(() => this.check(), HELLO_MS);
    document.addEventListener('visibilitychange', () => this.check());
    addEventListener('online', () => this.check());
  }

  async call<Name extends GuestCommand>(
    name: Name,
    ...[input]: Arguments<Name>
  ): Promise<GuestReply<Name>> {
    if (!this.client || !this.isOnline) return refuse(OFFLINE);
    return (await this.client.call(name, input)) as GuestReply<Name>;
  }

  /** Like `call`, and tells the guest of a refusal. */
  async attempt<Name extends GuestCommand>(
    name: Name,
    ...input: Arguments<Name>
  ): Promise<GuestReply<Name>> {
    const reply = await this.call(name, ...input);
    if (!reply.ok) toast(reply.error.message, { tone: 'problem' });
    return reply;
  }

  /** Says hello, over a new socket if the last one has closed or fallen silent. */
  private async check(): Promise<void> {
    if (this.view?.seat === 'gone') return;
    if (Date.now() - this.heardAt > DEAD_AFTER_MS) this.client?.close();
    this.client ??= this.connect();
    const reply = await this.client.call('hello', { key: this.key, looking: !document.hidden });
    if (reply.ok) this.noteAnswer();
  }

  private connect(): SocketClient<GuestView> {
    this.heardAt = Date.now();
    return new SocketClient<GuestView>({
      whenClosed: OFFLINE,
      onEvent: (view) => {
        this.noteAnswer();
        this.view = reuse(this.view, view);
        // The host keeps a result until a hello confirms that it has arrived.
        if (view.seat === 'yours' && view.match.outcome) void this.check();
      },
      onClose: () => {
        this.client = undefined;
        this.isOnline = false;
        setTimeout(() => this.check(), RETRY_MS);
      },
    });
  }

  private noteAnswer(): void {
    this.heardAt = Date.now();
    this.isOnline = true;
  }
}

export const connection = new Connection();
