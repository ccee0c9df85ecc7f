<!-- The ways out of waiting for a kit: any other that is free can take its seat. -->
<script lang="ts">
  import type { KitView } from '../../common/api/views/kits';
  import { WOULD_SHOW_FLEET, type MatchView } from '../../common/api/views/match';
  import { runsGame } from '../../common/kit-traits';
  import { BENCH_SLOTS, virtualKitId, type BenchSlot } from '../../common/kits';
  import { sideOfKit, traitsOf } from '../../common/players';
  import { SIDES, type Side } from '../../common/shots';
  import PortDialog from '../funkits/PortDialog.svelte';
  import { mayTakeKit } from '../kit/ending-games';
  import { freeSlots } from '../kit/programs';
  import { attempt, call } from '../state/bridge.svelte';
  import { toast } from '../state/notices.svelte';
  import { confirm } from '../state/questions.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';

  const MOST_OFFERS = 2;

  const { match }: { match: MatchView } = $props();

  const { kits } = $derived(session.kits);
  const seats = $derived(
    SIDES.flatMap((side) => {
      const { kitId } = traitsOf(match.players[side]);
      return kitId ? [{ side, kitId, kit: kits.find((kit) => kit.kitId === kitId) }] : [];
    }),
  );
  const seat = $derived(seats.find(({ kit }) => !kit?.game) ?? seats[0]);
  const ownSlot = $derived(BENCH_SLOTS.find((slot) => virtualKitId(slot) === seat?.kitId));
  const isUnseated = (kitId: string): boolean => sideOfKit(match.players, kitId) === undefined;
  const spares = $derived(kits.filter((kit) => kit.game && isUnseated(kit.kitId)));
  const spareSlot = $derived(freeSlots().find((slot) => isUnseated(virtualKitId(slot))));

  let choosingPort = $state(false);

  const switchOn = (slot: BenchSlot): Promise<{ ok: boolean }> =>
    attempt('bench:load', { slots: [slot], file: null });

  async function seatKit(side: Side, kitId: string): Promise<void> {
    const seated = await call('match:seat-kit', { side, kitId, mayShowFleet: false });
    if (seated.ok) return;
    const { code, message: detail } = seated.error;
    if (code !== WOULD_SHOW_FLEET) return void toast(detail, { tone: 'problem' });
    const title = 'Show the hidden fleet in this window?';
    if (await confirm({ title, detail, confirm: 'Show it and play on', danger: true })) {
      await attempt('match:seat-kit', { side, kitId, mayShowFleet: true });
    }
  }

  async function use(side: Side, kit: KitView): Promise<void> {
    if (await mayTakeKit(kit)) await seatKit(side, kit.kitId);
  }

  async function useVirtual(side: Side, slot: BenchSlot): Promise<void> {
    if ((await switchOn(slot)).ok) await seatKit(side, virtualKitId(slot));
  }
</script>

{#if seat}
  {#each spares.slice(0, MOST_OFFERS) as kit (kit.kitId)}
    <Button label="Use {kit.name}" onclick={() => use(seat.side, kit)} />
  {/each}
  {#if !ownSlot}
    {#if spareSlot && spares.length === 0}
      <Button label="Use a virtual kit" onclick={() => useVirtual(seat.side, spareSlot)} />
    {/if}
    <Button label="Choose a port" onclick={() => (choosingPort = true)} />
  {:else if !seat.kit}
    <Button label="Add the kit again" onclick={() => switchOn(ownSlot)} />
  {:else if !session.kits.paused}
    <Button
      label={runsGame(seat.kit) ? 'Restart it' : 'Run Battleships on it'}
      onclick={() => switchOn(ownSlot)}
    />
  {/if}
{/if}

{#if choosingPort}<PortDialog onclose={() => (choosingPort = false)} />{/if}
