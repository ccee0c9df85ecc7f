<script lang="ts">
  import { byteAsCharacter, byteInHex } from '../../common/bytes';
  import { describeFate, type InfraredByte, type InfraredFate } from '../../common/infrared';
  import { OPPOSITE_SLOT } from '../../common/kits';
  import { session } from '../state/session.svelte';
  import LogBox from './LogBox.svelte';
  import { moment, type Choice } from './moment.svelte';
  import { output } from './output.svelte';
  import { inSeconds } from './times';

  /** For the fates that come with no cause to explain them. */
  const MEANINGS: Partial<Record<InfraredFate, string>> = {
    read: 'The program took it from the receiver, whole',
    'taken-for-echo': 'It was waiting as ir_uart_putc finished, which took it for its own echo',
    waiting: 'It is in the receiver, and the program has not read it yet',
    overrun: 'The receiver holds only three unread bytes, and a later one took its place',
  };

  const { facing, kits } = $derived(session.kits);
  const boardName = $derived(kits.find(({ kitId }) => kitId === facing?.kitId)?.name);

  /** A byte's moment at the sender, and at the receiver. */
  function choicesOf({ from, byte, atMs, writtenAtMs, readAtMs }: InfraredByte): [Choice, Choice] {
    const [to, name] = [OPPOSITE_SLOT[from], byteInHex(byte)];
    const arrival =
      readAtMs === null ? `Kit ${to} as ${name} was sent to it` : `Kit ${to} read ${name}`;
    return [
      { slot: from, atMs: writtenAtMs, title: `Kit ${from} sent ${name}` },
      { slot: to, atMs: readAtMs ?? atMs, title: arrival },
    ];
  }

  const isChosen = ({ atMs, title }: Choice): boolean =>
    moment.choice?.atMs === atMs && moment.choice.title === title;

  const isFateCell = (target: EventTarget | null): boolean =>
    target instanceof Element && target.closest('[data-fate]') !== null;
</script>

<LogBox label="Infrared log" rows={output.infrared}>
  {#snippet empty()}
    Each byte that a kit sends is listed here, with what became of it at the other.
  {/snippet}
  {#snippet children(rows)}
    <table>
      <thead>
        <tr>
          <th class="time">Seconds</th>
          <th class="from">From</th>
          <th>Hex</th>
          <th>Dec</th>
          <th>Char</th>
          <th class="fate">At the receiver</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.id)}
          {const isOpen = $derived(
            output.timeline.waitingBytes.includes(row.id) && !moment.isAt(row.readAtMs ?? -1),
          )}
          {const isChanged = $derived(row.received !== null && row.received !== row.byte)}
          {const [sending, receiving] = $derived(choicesOf(row))}
          <tr
            data-later={moment.isYetToCome(row.writtenAtMs) || undefined}
            aria-current={isChosen(sending) || isChosen(receiving) ? 'time' : undefined}
            onclick={({ target }) => moment.choose(isFateCell(target) ? receiving : sending)}
          >
            <td class="time">
              <button tabindex="-1" title="Go to the line that sent it">
                {inSeconds(row.atMs)}
              </button>
            </td>
            <td data-slot={row.from}>
              {(row.from === facing?.slot && boardName) || row.from}
            </td>
            <td><code>{byteInHex(row.byte)}</code></td>
            <td><code>{row.byte}</code></td>
            <td><code>{byteAsCharacter(row.byte)}</code></td>
            <td class="fate" data-fate={isOpen ? 'waiting' : row.fate}>
              <button
                tabindex="-1"
                title="{MEANINGS[row.fate] ?? describeFate(row)}. Go to the receiver."
              >
                {#if isOpen}
                  Waiting
                {:else}
                  {describeFate(row)}{isChanged ? `, as ${byteInHex(row.received ?? 0)}` : ''}
                {/if}
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</LogBox>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    line-height: 1.2;
    text-align: center;
  }

  th {
    position: sticky;
    top: 0;
    width: 2.6rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--line);
    background: var(--well);
  }

  td {
    padding: 0.15rem 0;
    vertical-align: baseline;
  }

  tbody tr {
    cursor: pointer;
  }

  button {
    text-align: inherit;
  }

  tr:nth-child(even):not([aria-current]) {
    background: var(--page-line);
  }

  .time {
    width: 4.2rem;
    padding-right: 0.3rem;
    text-align: right;
  }

  .from {
    width: 5.4rem;
  }

  .fate {
    width: auto;
    padding-inline: 0.5rem 0.3rem;
    text-align: left;
  }

  [data-slot] {
    font-weight: 600;
  }

  [data-slot='B'] {
    color: var(--accent-text);
  }

  [data-fate] {
    color: var(--danger);
  }

  [data-fate='read'],
  [data-fate='relayed'] {
    color: var(--good);
  }

  [data-fate='waiting'] {
    color: var(--muted);
  }
</style>
