import type { MatchSetup } from '../../common/api/views/match';
import { PRESETS, type Rules } from '../../common/rules';
import type { Pair } from '../../common/shots';
import type { NewGameSeats } from '../state/navigation.svelte';
import { session } from '../state/session.svelte';
import { FleetForm } from './fleet-form.svelte';
import type { SeatForm } from './seat-form';

const blankSeat = (kind: SeatForm['kind']): SeatForm => ({
  kind,
  name: '',
  level: session.settings.level,
  kitId: undefined,
  fleet: new FleetForm(),
});

/** What has been filled in under New game. */
class GameForm {
  readonly seats: Pair<SeatForm> = $state([blankSeat('person'), blankSeat('computer')]);
  rules: Rules = $state.raw(PRESETS.classic);
  /** Until the player chooses, it follows the rules. */
  first: MatchSetup['first'] | undefined = $state();
  /** Null while its field is hidden. */
  seed: string | null = $state(null);
}

let unfinished: GameForm | undefined;

/** The form as it was left, so that a visit to another screen costs nothing, with `preselected` applied. */
export function openGameForm({ friend, guest, kitId }: NewGameSeats): GameForm {
  unfinished ??= new GameForm();
  const [one, two] = unfinished.seats;
  if (kitId) Object.assign(one, { kind: 'kit', kitId });
  if (friend || guest) two.kind = guest ? 'guest' : 'person';
  if (guest && session.match) unfinished.rules = session.match.rules;
  return unfinished;
}

export const discardGameForm = (): void => void (unfinished = undefined);
