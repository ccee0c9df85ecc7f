import { untrack } from 'svelte';

export interface Toast {
  message: string;
  tone?: 'problem';
  action?: { label: string; run(): void };
}

const TOAST_MS = 5000;
const ACTION_TOAST_MS = 15_000;
const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 4;

class Notices {
  toasts: Toast[] = $state.raw([]);
  /** The live region's latest lines. Objects, so that the same words twice are read twice. */
  announcements: { text: string }[] = $state.raw([]);
}

export const notices = new Notices();

export function dismiss(old: Toast): void {
  notices.toasts = notices.toasts.filter((each) => each !== old);
}

export function toast(message: string, options: Omit<Toast, 'message'> = {}): Toast {
  const fresh = { message, ...options };
  const others = notices.toasts.filter((old) => old.action || old.message !== message);
  notices.toasts = [...others, fresh].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(fresh), options.action ? ACTION_TOAST_MS : TOAST_MS);
  return fresh;
}

/** For screen readers only. */
export function announce(text: string): void {
  // Effects announce too, and must not come to depend on the list that they add to.
  const earlier = untrack(() => notices.announcements);
  notices.announcements = [...earlier, { text }].slice(-MOST_ANNOUNCEMENTS);
}

export function forgetAnnouncements(): void {
  notices.announcements = [];
}
