<!-- Handles a file that is dropped outside every more specific drop target. -->
<script lang="ts">
  import { isProgram, loadProgram, loadPrograms } from '../kit/programs';
  import { openFleetFile } from '../layouts/open-fleet-file';
  import { navigation } from '../state/navigation.svelte';
  import { toast } from '../state/notices.svelte';

  let dragging = $state(false);

  const carriesFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;

  function ondragover(event: DragEvent): void {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    dragging = true;
  }

  /** The Funkits screen has no use for a fleet file, so it takes every file for a program. */
  const isForKit = async (file: File): Promise<boolean> =>
    navigation.place.section === 'funkits' || isProgram(file);

  async function take(files: [File, ...File[]]): Promise<void> {
    const [first] = files;
    if (files.length === 1)
      return (await isForKit(first)) ? loadProgram(first) : openFleetFile(first);
    const arePrograms = (await Promise.all(files.map(isProgram))).every(Boolean);
    if (arePrograms && !document.querySelector('dialog[open]')) return loadPrograms(files);
    toast(`${files.length} files were dropped, and none was opened. Drop one at a time.`, {
      tone: 'problem',
    });
  }

  function ondrop(event: DragEvent): void {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    dragging = false;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void take([file, ...others]);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={(event) => (dragging &&= event.relatedTarget !== null)}
/>

{#if dragging}
  <div aria-hidden="true">
    <span>
      {navigation.place.section === 'funkits' ? 'Drop' : 'Drop a fleet file, or'}
      a program (game.out or .hex) for a funkit
    </span>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0.4rem;
    display: grid;
    place-items: end center;
    border: 3px dashed var(--flame);
    border-radius: 1rem;
    pointer-events: none;
  }

  span {
    margin: 1rem;
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--flame);
    color: var(--on-flame);
    font-weight: 600;
  }
</style>
