import { SOCKET_PATH, type SocketMessage } from '../../common/api/channels';
import { refuse, type Refusal, type Result } from '../../common/result';

type Reply = Result<unknown, Refusal>;

interface SocketClientOptions<Event> {
  /** The reply to every call that the socket's closing leaves unanswered. */
  whenClosed: Refusal;
  onEvent(event: Event): void;
  onClose(): void;
}

/** Requests and replies over a WebSocket to the server that the page came from. */
export class SocketClient<Event> {
  // The page's own address carries the token.
  private readonly socket = new WebSocket(
    `ws://${location.host}${new URL(SOCKET_PATH, location.href).pathname}`,
  );
  private readonly opened = new Promise((resolve) => (this.socket.onopen = resolve));
  private readonly awaiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor(private readonly options: SocketClientOptions<Event>) {
    this.socket.onclose = () => this.close();
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as SocketMessage<Event>;
      if ('event' in message) return options.onEvent(message.event);
      this.awaiting.get(message.id)?.(message.reply);
      this.awaiting.delete(message.id);
    };
  }

  call(name: string, input: unknown): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.socket.readyState > WebSocket.OPEN) return resolve(refuse(this.options.whenClosed));
      const id = ++this.lastId;
      this.awaiting.set(id, resolve);
      void this.opened.then(() => this.socket.send(JSON.stringify({ id, name, input })));
    });
  }

  /** Takes effect at once, since a dead network would never complete the closing handshake. */
  close(): void {
    this.socket.onclose = null;
    this.socket.close();
    for (const settle of this.awaiting.values()) settle(refuse(this.options.whenClosed));
    this.options.onClose();
  }
}
