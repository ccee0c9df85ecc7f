<script lang="ts">
  import { canTakeSeat } from '../../common/kit-traits';
  import { LEVEL_NAMES, MAX_NAME_LENGTH } from '../../common/players';
  import type { Rules } from '../../common/rules';
  import type { Side } from '../../common/shots';
  import { addVirtualKits, freeSlots } from '../kit/programs';
  import { onDroppedFile } from '../lib/files';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import FleetChoice from './FleetChoice.svelte';
  import { LEVEL_BLURBS, LEVEL_OPTIONS } from './levels';
  import { defaultName, SEAT_OFFERS, type SeatForm } from './seat-form';

  interface Props {
    side: Side;
    seat: SeatForm;
    rules: Rules;
    /** The kit that the other seat has. */
    takenKit: string | undefined;
  }

  let { side, seat = $bindable(), rules = $bindable(), takenKit }: Props = $props();

  const KINDS = Object.entries(SEAT_OFFERS).map(
    ([kind, { label }]) => [kind as SeatForm['kind'], label] as const,
  );

  const { asks, ownPlacing, choosesOnOwnScreen } = $derived(SEAT_OFFERS[seat.kind]);
  const kits = $derived(
    session.kits.kits.filter((kit) => canTakeSeat(kit) && kit.kitId !== takenKit),
  );
  let fleetChoice: FleetChoice;

  $effect(() => {
    if (asks !== 'kit') seat.kitId = undefined;
    else if (!kits.some(({ kitId }) => kitId === seat.kitId)) seat.kitId = kits[0]?.kitId;
  });
</script>

<section
  class="panel stack"
  aria-label="Player {side + 1}"
  ondrop={onDroppedFile((file) => fleetChoice.useFile(file))}
>
  <Segmented label="Player {side + 1}" options={KINDS} bind:value={seat.kind} />
  {#if choosesOnOwnScreen}<p class="muted">{ownPlacing.detail}</p>{/if}
  <!-- Hidden and not removed, so that it keeps its choices. -->
  <div class="stack" style:display={choosesOnOwnScreen && 'none'}>
    <div class="row who">
      <label class="field grow">
        <span class="caption">Name</span>
        <input
          class="input"
          maxlength={MAX_NAME_LENGTH}
          placeholder={defaultName(seat, { side, kits, playerName: session.settings.playerName })}
          bind:value={seat.name}
        />
      </label>
      {#if asks === 'level'}
        <label class="field grow">
          <span class="caption">Level</span>
          <select class="input" bind:value={seat.level}>
            {#each LEVEL_OPTIONS as [level, name] (level)}<option value={level}>
                {name}
              </option>{/each}
          </select>
        </label>
      {:else if asks === 'kit' && kits.length > 0}
        <label class="field grow">
          <span class="caption">Kit</span>
          <select class="input" bind:value={seat.kitId}>
            {#each kits as { kitId, name } (kitId)}<option value={kitId}>{name}</option>{/each}
          </select>
        </label>
      {:else if asks === 'kit'}
        <div class="field grow">
          <span class="caption">No kit is connected</span>
          <Button
            label="Add a virtual kit"
            disabled={freeSlots().length === 0}
            onclick={() => addVirtualKits(1)}
          />
        </div>
      {/if}
    </div>
    <FleetChoice bind:this={fleetChoice} bind:rules {ownPlacing} bind:fleet={seat.fleet} />
  </div>
  {#if asks === 'level' && seat.fleet.from === 'seat'}
    <p class="muted">{LEVEL_NAMES[seat.level]}: {LEVEL_BLURBS[seat.level]}</p>
  {/if}
</section>

<style>
  section {
    flex: 1 1 0;
    min-width: 0;
  }

  section,
  .stack {
    gap: 0.55rem;
  }

  .who {
    gap: 0.7rem;
  }
</style>
