import type { InvitationView } from '../../common/api/views/invitation';
import { isRemote, UNNAMED_GUEST } from '../../common/players';
import { shortName } from '../lib/words';
import { listen } from '../state/bridge.svelte';
import { navigation } from '../state/navigation.svelte';
import { announce, toast } from '../state/notices.svelte';
import { session } from '../state/session.svelte';

export const guestName = (): string =>
  shortName((session.match?.players.find(isRemote) ?? UNNAMED_GUEST).name);

/** What follows the name of a guest who has joined. */
export function guestState({ guest, wantsRematch }: InvitationView): string {
  if (guest === 'away') return 'is away';
  return wantsRematch ? 'wants a rematch' : 'is here';
}

export const describeGuest = (invitation: InvitationView): string =>
  `${guestName()} ${guestState(invitation)}`;

/** The host is typing in the invitation's dialog, or has opened another from it. */
const isHostEditing = (): boolean =>
  document.querySelector('dialog[open] :read-write:focus, dialog[open] dialog[open]') !== null;

function report(before: InvitationView | null, now: InvitationView | null): void {
  const [wasAwaited, isAwaited] = [before?.guest === 'awaited', now?.guest === 'awaited'];
  const isShown = navigation.overlay?.kind === 'invitation';
  if (isAwaited && !wasAwaited && !isShown) navigation.overlay = { kind: 'invitation' };
  if (isShown && (!now || (wasAwaited && !isAwaited && !isHostEditing())))
    navigation.overlay = null;

  if (!before || !now || isAwaited) return;
  if (wasAwaited) toast(`${guestName()} has joined.`);
  else if (now.wantsRematch && !before.wantsRematch) toast(`${describeGuest(now)}.`);
  else if (now.guest !== before.guest) announce(`${describeGuest(now)}.`);
}

/** Shows the link while a guest is awaited, and says when they come and go. Returns its disposer. */
export function followInvitation(): () => void {
  let before = session.invitation;
  report(null, before);
  return listen('invitation', (now) => {
    report(before, now);
    before = now;
  });
}
