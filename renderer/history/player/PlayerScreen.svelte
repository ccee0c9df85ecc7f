<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount } from 'svelte';
  import type { PlayerRecord } from '../../../common/api/views/history';
  import { focusHeading } from '../../lib/keys';
  import { lists } from '../../state/lists.svelte';
  import { go } from '../../state/navigation.svelte';
  import Button from '../../ui/Button.svelte';
  import Habits from './Habits.svelte';
  import Progress from './Progress.svelte';

  /** A record for each set of rules, the latest played first. */
  const { name, records }: { name: string; records: PlayerRecord[] } = $props();

  const record = $derived(
    records.find(({ title }) => title === lists.rulesByPlayer.get(name)) ?? records[0],
  );

  onMount(focusHeading);
</script>

<div class="screen">
  <div class="row">
    <Button
      label="Back to history"
      icon={ArrowLeft}
      iconOnly
      onclick={() => go({ section: 'history' })}
    />
    <div class="grow title">
      <h1 class="clip">{name}</h1>
      {#if record}
        <p class="muted small clip">
          {record.title} · {record.wins.toLocaleString()} of {record.games.toLocaleString()} won
        </p>
      {/if}
    </div>
    {#if records.length > 1}
      <select
        class="input"
        aria-label="Rules"
        bind:value={() => record?.title ?? '', (title) => lists.rulesByPlayer.set(name, title)}
      >
        {#each records as { title } (title)}<option>{title}</option>{/each}
      </select>
    {/if}
  </div>
  {#if record}
    {#key record}
      <Progress
        games={record.latest}
        onopen={({ id }) => go({ section: 'history', player: name, gameId: id, review: true })}
      />
      <Habits {name} rules={record.rules} />
    {/key}
  {/if}
</div>

<style>
  .screen {
    gap: 0.6rem;
    max-width: 70rem;
  }

  .title {
    margin-left: 0.3rem;
    line-height: 1.1;
  }

  h1 {
    font-size: 1.55rem;
  }

  select {
    max-width: 20rem;
    text-overflow: ellipsis;
  }
</style>
