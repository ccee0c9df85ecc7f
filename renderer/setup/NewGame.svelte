<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { untrack } from 'svelte';
  import { MAX_SEED, type MatchSetup } from '../../common/api/views/match';
  import { PRESETS, presetOf } from '../../common/rules';
  import { bySide, otherSide, SIDES } from '../../common/shots';
  import { takeFocus } from '../lib/keys';
  import { shortName } from '../lib/words';
  import { go, type NewGameSeats } from '../state/navigation.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import { startMatch } from '../game/match-actions';
  import RulesPicker from '../rules/RulesPicker.svelte';
  import { discardGameForm, openGameForm } from './game-form.svelte';
  import { defaultName, fleetOf, playerOf, SEAT_OFFERS } from './seat-form';
  import SeatCard from './SeatCard.svelte';

  const { preselected }: { preselected: NewGameSeats } = $props();

  let form = $state.raw(untrack(() => openGameForm(preselected)));
  const { seats } = $derived(form);
  const { playerName } = $derived(session.settings);

  const hasKit = $derived(seats.some(({ kind }) => SEAT_OFFERS[kind].asks === 'kit'));
  const rules = $derived(hasKit ? PRESETS.funkit : form.rules);
  const isFunkit = $derived(presetOf(rules) === 'funkit');
  const first = $derived(form.first ?? (isFunkit ? 'first-ready' : 'lot'));

  const { kits } = $derived(session.kits);
  const names = $derived(
    bySide((side) => {
      const context = { side, kits, playerName };
      return playerOf(seats[side], context)?.name ?? defaultName(seats[side], context);
    }),
  );

  /** The set-up, or what it still lacks. */
  const setup = $derived.by((): MatchSetup | string => {
    const [one, two] = bySide((side) => playerOf(seats[side], { side, kits, playerName }));
    const [fleetOne, fleetTwo] = seats.map(fleetOf);
    const seed = form.seed?.trim();
    const seedNumber = seed ? Number(seed) : undefined;
    if (!one || !two) return 'Plug in a funkit, or add a virtual one.';
    if (!fleetOne || !fleetTwo) return `${shortName(names[fleetOne ? 1 : 0])} still needs a fleet.`;
    if (!/^\d*$/.test(seed ?? '') || (seedNumber ?? 0) > MAX_SEED) {
      return `The random seed must be a whole number from 0 to ${MAX_SEED}.`;
    }
    return { rules, players: [one, two], fleets: [fleetOne, fleetTwo], first, seed: seedNumber };
  });

  async function start(): Promise<void> {
    if (typeof setup !== 'string' && (await startMatch(setup))) discardGameForm();
  }

  function cancel(): void {
    discardGameForm();
    void go({ section: 'play' });
  }
</script>

<div class="screen">
  <h1>New game</h1>
  <div class="form stack">
    <section class="panel rules" aria-label="Rules">
      {#if hasKit}
        <div class="field">
          <span class="caption">Rules</span>
          <p>A funkit plays by the Funkit rules: 5 × 7, ships of 4, 3 and 2, hit or miss only.</p>
        </div>
      {:else}
        <RulesPicker bind:rules={form.rules} />
      {/if}
      <div class="stack">
        <div class="row order">
          <label class="field grow">
            <span class="caption">Who starts</span>
            <select class="input" bind:value={() => first, (chosen) => (form.first = chosen)}>
              <option value="lot">At random</option>
              <option value="first-ready">First to finish placing</option>
              {#each SIDES as side (side)}<option value={side}>
                  {shortName(names[side])}
                </option>{/each}
            </select>
          </label>
          {#if form.seed === null}
            <Button label="Advanced" look="quiet" onclick={() => (form.seed = '')} />
          {:else}
            <label
              class="field seed"
              title="A game with the same seed makes the same random choices"
            >
              <span class="caption">Random seed</span>
              <input
                class="input"
                inputmode="numeric"
                placeholder="Any number"
                bind:value={form.seed}
                {@attach takeFocus}
              />
            </label>
          {/if}
        </div>
        {#if !hasKit}
          <Switch
            label="Announce when a ship is sunk"
            bind:checked={
              () => rules.announceSunk, (announceSunk) => (form.rules = { ...rules, announceSunk })
            }
          />
        {/if}
      </div>
    </section>
    <div class="seats">
      {#each SIDES as side (side)}
        <SeatCard
          {side}
          bind:seat={form.seats[side]}
          bind:rules={() => rules, (offered) => (form.rules = offered)}
          takenKit={seats[otherSide(side)].kitId}
        />
      {/each}
    </div>
  </div>
  <div class="row">
    <p class="grow muted" role="status">{typeof setup === 'string' ? setup : ''}</p>
    <Button label="Cancel" look="quiet" large onclick={cancel} />
    <Button
      label="Start game"
      icon={Swords}
      look="primary"
      large
      disabled={typeof setup === 'string'}
      onclick={start}
    />
  </div>
</div>

<style>
  .screen {
    justify-content: center;
    max-width: 64rem;
  }

  .form {
    flex: 0 1 auto;
    overflow-y: auto;
  }

  .rules {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2.8rem;
  }

  .seats {
    display: flex;
    gap: 0.7rem;
    flex: none;
    min-height: 20.5rem;
  }

  .order {
    align-items: end;
    gap: 0.7rem;
  }

  .seed {
    width: 8rem;
  }
</style>
