<script lang="ts">
  import { HELP_TOPICS, navigation, type HelpTopic } from '../state/navigation.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import About from './About.svelte';
  import FunkitHelp from './FunkitHelp.svelte';
  import Keys from './Keys.svelte';
  import Manual from './manual/Manual.svelte';
  import RulesHelp from './RulesHelp.svelte';

  const PAGES = {
    rules: { title: 'Rules', Page: RulesHelp },
    'funkit-help': { title: 'The funkit', Page: FunkitHelp },
    keys: { title: 'Keys', Page: Keys },
    manual: { title: 'Manual', Page: Manual },
    about: { title: 'About', Page: About },
  };

  const { topic, onclose }: { topic: HelpTopic; onclose: () => void } = $props();
  const { title, Page } = $derived(PAGES[topic]);
</script>

<Dialog title="Help" width="48rem" {onclose}>
  <Segmented
    label="Topic"
    hideLabel
    options={HELP_TOPICS.map((each) => [each, PAGES[each].title] as const)}
    bind:value={() => topic, (topic) => (navigation.overlay = { kind: 'help', topic })}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must take the focus to scroll by keys) -->
  <section class="stack" aria-label={title} tabindex="0"><Page /></section>
</Dialog>

<style>
  section {
    height: 30rem;
    padding: 0.3rem 0.2rem;
    overflow-y: auto;
  }

  section :global(table) {
    border-collapse: collapse;
    text-align: left;
  }

  section :global(:is(th, td)) {
    padding: 0.27rem 1rem 0.27rem 0;
    border-top: 1px solid var(--line);
    vertical-align: top;
    overflow-wrap: normal;
  }

  section :global(th) {
    white-space: nowrap;
  }

  section :global(thead :is(th, td)) {
    border: 0;
  }
</style>
