import type { Refusal, Result } from '../result';

/** Electron's IPC channels. */
export const COMMAND_CHANNEL = 'battleships:command';
export const EVENT_CHANNEL = 'battleships:event';

/** The WebSockets of the browser host and of the guest's host carry the same traffic as JSON. */
export const SOCKET_PATH = 'socket';

export type SocketMessage<Event> =
  { id: number; reply: Result<unknown, Refusal> } | { event: Event };
