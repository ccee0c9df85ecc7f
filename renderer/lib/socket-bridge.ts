import type { AppEvent, Bridge } from '../../common/api';
import { SocketClient } from './socket-client';

export const DISCONNECTED = {
  code: 'disconnected',
  message: 'The app has stopped, or is open in another tab.',
};

/** The browser host's bridge. */
export function socketBridge(onClose: () => void): Bridge {
  const listeners = new Set<(event: AppEvent) => void>();
  const client = new SocketClient<AppEvent>({
    whenClosed: DISCONNECTED,
    onEvent: (event) => listeners.forEach((listener) => listener(event)),
    onClose,
  });
  return {
    call: client.call.bind(client) as Bridge['call'],
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
