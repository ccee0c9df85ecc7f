<script lang="ts">
  import { host } from '../state/bridge.svelte';

  const COMMAND = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

  const MENU_KEYS = [
    [`${COMMAND}+N`, 'New game'],
    [`${COMMAND}+O`, 'Import a fleet'],
    [`${COMMAND}+1…4`, 'Change screen'],
    [`${COMMAND}+,`, 'Settings'],
  ];

  const GROUPS = {
    'In battle': [
      ['Arrows', 'Aim'],
      ['Enter', 'Fire, or in Salvo mark a cell'],
      ['B7 Enter', 'Fire at a cell by name'],
      ['Esc', 'Take back the marked cells'],
      ['Tab', 'Reach the move list; arrows then step through it'],
    ],
    'On a funkit': [
      ['Arrows', 'Navswitch'],
      ['Enter', 'Push'],
      ['B', 'Button'],
      ['W A S D E Q', 'The first kit’s navswitch, push and button'],
      ['I J K L O U', 'The same for the second kit'],
    ],
    'Placing ships': [
      ['Arrows', 'Move'],
      ['Enter', 'Place, or pick up'],
      ['R', 'Rotate'],
      ['Delete', 'Take the ship off the board'],
      ['Esc', 'Cancel the move'],
      [`${COMMAND}+Z`, 'Undo'],
      [`${COMMAND}+Shift+Z`, 'Redo'],
    ],
    Anywhere: [['?', 'This list'], ...(host.isDesktop ? MENU_KEYS : [])],
  };
</script>

<div class="groups">
  {#each Object.entries(GROUPS) as [title, keys] (title)}
    <div>
      <h3>{title}</h3>
      <table>
        <tbody>
          {#each keys as [key, effect] (key)}<tr>
              <th><kbd>{key}</kbd></th><td>{effect}</td>
            </tr>{/each}
        </tbody>
      </table>
    </div>
  {/each}
</div>

<style>
  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.9rem 2rem;
  }

  table {
    width: 100%;
    margin-top: 0.3rem;
  }

  th {
    width: 7.5rem;
  }
</style>
