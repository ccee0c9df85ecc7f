<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import List from '@lucide/svelte/icons/list';
  import { tick } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import type { ManualPlace } from './pages';

  const FIRST_PAGE = 'docs/getting-started.md';
  const CONTENTS = 'docs/README.md';

  // Loaded apart from the rest of the window, whose first screen does not need it.
  const manual = import('./pages');

  let page = $state(FIRST_PAGE);
  let earlier: { page: string; scrollTop: number }[] = $state([]);
  let article: HTMLElement;

  async function show(next: string, scrollTop = 0): Promise<void> {
    page = next;
    await tick();
    // The link or button that had the focus may be gone or disabled.
    article.focus();
    // A picture takes its room only once it has loaded, and would push the place out of view.
    await Promise.allSettled([...article.querySelectorAll('img')].map((image) => image.decode()));
    article.scrollTop = scrollTop;
  }

  async function open(place: ManualPlace): Promise<void> {
    earlier.push({ page, scrollTop: article.scrollTop });
    await show(place.page);
    if (place.heading) article.querySelector(`#${CSS.escape(place.heading)}`)?.scrollIntoView();
  }

  function goBack(): void {
    const last = earlier.pop();
    if (last) void show(last.page, last.scrollTop);
  }

  async function followLink(event: MouseEvent): Promise<void> {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    const place = (await manual).follow(href, page);
    if (place) await open(place);
  }
</script>

<div class="row">
  <Button label="Back" icon={ArrowLeft} disabled={earlier.length === 0} onclick={goBack} />
  <Button
    label="Contents"
    icon={List}
    disabled={page === CONTENTS}
    onclick={() => open({ page: CONTENTS, heading: '' })}
  />
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (it scrolls by keys, and the clicks are those of its links) -->
<article bind:this={article} tabindex="0" onclick={followLink} onauxclick={followLink}>
  {#await manual then { renderPage }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- The pages are our own, bundled at build time. -->
    {@html renderPage(page)}
  {/await}
</article>

<style>
  article {
    flex: 1;
    min-height: 0;
    padding-inline: 0.2rem 0.6rem;
    overflow-y: auto;
    line-height: 1.5;
    -webkit-user-select: text;
    user-select: text;
  }

  article :global {
    :is(p, ul, ol, pre, table) {
      margin-block: 0.6rem;
    }

    :is(h2, h3) {
      margin-top: 1.2rem;
    }

    :is(ul, ol) {
      padding-left: 1.4rem;
    }

    li + li {
      margin-top: 0.2rem;
    }

    a {
      color: var(--accent-text);
    }

    img {
      max-width: 100%;
      border-radius: var(--radius);
    }

    pre {
      padding: 0.6rem 0.8rem;
      border-radius: var(--radius);
      background: var(--well);
      white-space: pre-wrap;
    }
  }
</style>
