/** What the host's computer allows whoever connects to an invitation. */
export const GUEST_LIMITS = {
  /** Room for the largest fleet, several times over. */
  messageBytes: 4096,
  headerBytes: 8192,
  /** Requests, messages and pings together, on one connection. */
  perSecond: 50,
  /** These two apply once to connections that have shown the secret, and once to the rest. */
  connections: 128,
  connectionsPerAddress: 32,
  /** A connection that completes no request or message for this long is dropped. */
  silenceMs: 10_000,
  /** So is one that leaves this much unread. */
  unreadBytes: 256 * 1024,
};
export type GuestLimits = typeof GUEST_LIMITS;

/** How often the guest's page says hello, which keeps it well inside `silenceMs`. */
export const HELLO_MS = 3000;
