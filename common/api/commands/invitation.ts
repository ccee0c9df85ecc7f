import { z } from 'zod';
import { sends, takes } from '../declare';
import type { InvitationView } from '../views/invitation';

export const INVITATION_COMMANDS = {
  /** Voids the link, which removes any guest, and makes another: on this address, if one is given. */
  'invitation:renew': takes(z.string().max(100).optional(), 'none'),
};

export const INVITATION_EVENTS = {
  invitation: sends<InvitationView | null>('none'),
};
