<script lang="ts">
  import { untrack } from 'svelte';
  import { DEFAULT_PLAYER_NAME, MAX_NAME_LENGTH, UNNAMED_GUEST } from '../../common/players';
  import type { Rules } from '../../common/rules';
  import { describeRules, shortName } from '../lib/words';
  import CoverArt from '../setup/CoverArt.svelte';
  import Button from '../ui/Button.svelte';
  import { connection } from './connection.svelte';

  const { host, name, rules }: { host: string; name: string; rules: Rules } = $props();
  const id = $props.id();

  let typed = $state(untrack(() => (name === UNNAMED_GUEST.name ? '' : name)));
  let problem = $state('');
  let field: HTMLInputElement;

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const joined = typed.trim() ? await connection.call('join', typed) : undefined;
    if (joined?.ok) return;
    problem = joined?.error.message ?? 'Type a name first.';
    field?.focus();
  }
</script>

<div class="join">
  <header>
    <p class="muted">
      {host === DEFAULT_PLAYER_NAME ? 'You are invited' : `${shortName(host)} invites you`} to a game
      of
    </p>
    <h1>Battleships</h1>
    <p class="muted small">{describeRules(rules)}</p>
  </header>
  <div class="art"><CoverArt /></div>
  <form class="stack" onsubmit={join}>
    <div class="row">
      <label class="field grow">
        <span class="caption">Your name</span>
        <input
          bind:this={field}
          bind:value={typed}
          class="input"
          maxlength={MAX_NAME_LENGTH}
          autocomplete="given-name"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck="false"
          aria-invalid={problem !== ''}
          aria-describedby="{id}-problem"
          oninput={() => (problem = '')}
        />
      </label>
      <Button label="Join the game" type="submit" look="primary" />
    </div>
    <p id="{id}-problem" class={['problem', { unseen: !problem }]} role="alert">{problem}</p>
    <p class="muted note">
      The connection is not encrypted, so use a network that you trust. The host’s computer knows
      both fleets.
    </p>
  </form>
</div>

<style>
  .join {
    display: grid;
    /* The form keeps clear of where the next screen has Ready, which a second tap would press. */
    grid-template: 'header' auto 'form' auto 'art' minmax(0, 24rem) / minmax(0, 26rem);
    place-content: center;
    gap: 1rem;
    padding: 0.5rem;
  }

  header {
    grid-area: header;
    text-align: center;
  }

  h1 {
    font-size: 3.4rem;
    line-height: 1;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }

  .art {
    display: flex;
    grid-area: art;
  }

  form {
    grid-area: form;
    gap: 0.5rem;
  }

  .row {
    align-items: end;
  }

  .problem {
    color: var(--danger);
    font-weight: 600;
  }

  .note {
    font-size: 0.82rem;
  }

  @media (orientation: landscape) {
    .join {
      grid-template: 'header art' 1fr 'form art' 1fr / clamp(19rem, 35vw, 24rem) minmax(0, 28rem);
      column-gap: 5vw;
    }

    header {
      align-self: end;
      text-align: left;
    }
  }
</style>
