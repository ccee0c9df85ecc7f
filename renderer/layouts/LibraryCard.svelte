<!-- A saved layout in the library, with its record and everything that can be done with it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Input } from '../../common/api';
  import type { Layout, LayoutRecord } from '../../common/api/views/library';
  import { fitName } from '../../common/names';
  import { LEVEL_NAMES } from '../../common/players';
  import LayoutCard from '../fleets/LayoutCard.svelte';
  import { startMatch } from '../game/match-actions';
  import { saveFile } from '../lib/files';
  import { focusHeading } from '../lib/keys';
  import { attempt } from '../state/bridge.svelte';
  import { go, navigation } from '../state/navigation.svelte';
  import { askName } from '../state/questions.svelte';
  import { session } from '../state/session.svelte';
  import Button from '../ui/Button.svelte';
  import { deletedLayouts } from './deleted-layouts.svelte';

  interface Props {
    layout: Layout;
    shots: number | null | undefined;
    /** Null if it has never been played, and undefined while that is not known. */
    record: LayoutRecord | null | undefined;
  }

  const { layout, shots, record }: Props = $props();

  const { level, playerName } = $derived(session.settings);

  function describeRecord({ games, wins, lastSunkIn }: LayoutRecord): string {
    return `Won ${wins} of ${games}${lastSunkIn ? ` · last sunk in ${lastSunkIn} shots` : ''}`;
  }

  const play = (): Promise<boolean> =>
    startMatch({
      rules: layout.rules,
      players: [
        { kind: 'person', name: playerName },
        { kind: 'computer', name: LEVEL_NAMES[level], level },
      ],
      fleets: [{ from: 'layout', id: layout.id }, { from: 'seat' }],
      first: 'lot',
    });

  async function save(changed: Input<'layouts:save'>): Promise<void> {
    await attempt('layouts:save', changed);
    navigation.libraryChanges++;
  }

  async function rename(): Promise<void> {
    // A card is reused for another layout when the list changes.
    const renamed = layout;
    const name = await askName('Rename layout', renamed.name);
    if (name !== null) await save({ ...renamed, name });
  }

  /** The copy is dated just before its original, so that the original stays under the pointer. */
  function duplicate(): Promise<void> {
    const { name, rules, fleet } = layout;
    const savedAt = new Date(Date.parse(layout.savedAt) - 1).toISOString();
    return save({ name: fitName(name, ' (copy)'), rules, fleet, savedAt });
  }

  const ACTIONS = [
    { verb: 'Rename', icon: TextCursorInput, run: rename },
    { verb: 'Duplicate', icon: Copy, run: duplicate },
    { verb: 'Export', icon: Download, run: () => attempt('fleet:export', layout).then(saveFile) },
    { verb: 'Delete', icon: Trash, run: () => deletedLayouts.delete(layout).then(focusHeading) },
  ];
</script>

<LayoutCard {layout} {shots} onopen={() => go({ section: 'layouts', design: layout })}>
  <div class="small record">
    <p class="muted clip">
      {record ? describeRecord(record) : record === null ? 'Not played yet' : ''}
    </p>
    {#if record?.isSeen}
      <p
        class="row seen"
        title="It remembers this layout from your games, and will sink it much sooner"
      >
        <Eye aria-hidden />The Fleet Admiral has seen it
      </p>
    {/if}
  </div>
  <div class="row actions">
    <Button
      label="Play"
      aria-label="Play with {layout.name}"
      title="Plays the {LEVEL_NAMES[level]} with this layout"
      onclick={play}
    />
    <span class="grow"></span>
    {#each ACTIONS as { verb, icon, run } (verb)}
      <Button
        label="{verb} {layout.name}"
        title={verb}
        {icon}
        iconOnly
        look="quiet"
        onclick={run}
      />
    {/each}
  </div>
</LayoutCard>

<style>
  .record {
    height: 3.2rem;
    padding: 0.3rem 0.3rem 0;
    line-height: 1.35;
  }

  .seen {
    gap: 0.3rem;
    color: var(--danger);
    white-space: nowrap;
  }

  .actions {
    gap: 0;
    font-size: 0.9rem;
  }
</style>
