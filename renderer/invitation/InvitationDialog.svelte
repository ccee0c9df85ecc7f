<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import { isOnlyInvitation, type InvitationView } from '../../common/api/views/invitation';
  import type { MatchView } from '../../common/api/views/match';
  import { leaveMatch } from '../game/match-actions';
  import { describeRules } from '../lib/words';
  import { attempt } from '../state/bridge.svelte';
  import { go } from '../state/navigation.svelte';
  import { confirm } from '../state/questions.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import LinkField from './LinkField.svelte';
  import { describeGuest, guestName } from './news';
  import QrCode from './QrCode.svelte';
  import QuickSetup from './QuickSetup.svelte';
  import Remedies from './Remedies.svelte';

  interface Props {
    invitation: InvitationView;
    match: MatchView;
    withSetup?: boolean;
    onclose: () => void;
  }

  const { invitation, match, withSetup, onclose }: Props = $props();

  const { link, addresses } = $derived(invitation);
  const isAwaited = $derived(invitation.guest === 'awaited');

  const renew = (address?: string): Promise<unknown> => attempt('invitation:renew', address);

  async function remove(): Promise<void> {
    const isSure = await confirm({
      title: `Remove ${guestName()}?`,
      detail:
        'Their link stops working. The game stays, and whoever joins by the new link takes over their side.',
      confirm: 'Remove',
      danger: true,
    });
    if (isSure) await renew();
  }

  async function setUp(): Promise<void> {
    if (await go({ section: 'play', newGame: { guest: true } })) onclose();
  }
</script>

<Dialog title="Invite a friend" width="53rem" {onclose}>
  <div class="columns">
    {#if link.state === 'open'}
      <QrCode text={link.url} />
    {:else}
      <div class="blank"><QrIcon aria-hidden /></div>
    {/if}
    <div class="stack">
      {#if link.state === 'open'}
        <p role="status">
          {#if isAwaited}
            Your friend scans this code, or opens the link, on the same network as this computer.
            They need only a browser.
          {:else}
            <strong>{describeGuest(invitation)}.</strong> The link now works only in the browser that
            they joined with. To let them change browser, remove them and share the new link.
          {/if}
        </p>
        {#if addresses.length > 1 && isAwaited}
          <label class="row">
            <span class="caption">Network</span>
            <select class="input grow" bind:value={() => link.address, renew}>
              {#each addresses as { address, adapter } (adapter + address)}
                <option value={address}>{adapter}: {address}</option>
              {/each}
            </select>
          </label>
        {/if}
      {:else if link.state === 'choosing'}
        <p>
          This computer is on several networks. Choose the one that your friend is on. It is usually
          the first.
        </p>
        <div class="addresses" role="group" aria-label="Networks">
          {#each addresses as { address, adapter } (adapter + address)}
            <Button label="{adapter}: {address}" icon={Network} onclick={() => renew(address)} />
          {/each}
        </div>
      {:else if link.state === 'failed'}
        <Notice tone="problem">
          {link.problem.message}
          {#snippet actions()}<Button label="Try again" onclick={() => renew()} />{/snippet}
        </Notice>
      {:else}
        <p class="muted" role="status">Creating the link.</p>
      {/if}
      {#if withSetup}
        <QuickSetup {match} />
      {:else}
        <p class="muted small">{describeRules(match.rules)}</p>
      {/if}
      <p class="muted small warning">
        The connection is not encrypted, so play on a network that you trust. This computer knows
        both fleets, but shows you only your own.
      </p>
    </div>
  </div>
  {#if link.state === 'open'}
    <LinkField url={link.url} />
    <Remedies url={link.url} />
  {/if}

  {#snippet actions()}
    <Button label="End invitation" look="danger" onclick={leaveMatch} />
    {#if !isAwaited}
      <Button label="Remove guest" look="danger" onclick={remove} />
    {:else if link.state === 'open'}
      <Button label="New link" title="The current link stops working" onclick={() => renew()} />
    {/if}
    <span class="grow"></span>
    {#if isOnlyInvitation(match)}
      <Button
        label="More options"
        title="Play from a funkit, or choose who starts"
        onclick={setUp}
      />
    {/if}
    <Button
      label={isOnlyInvitation(match) ? 'Place ships' : 'Back to the game'}
      look="primary"
      onclick={onclose}
    />
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 15rem minmax(0, 1fr);
    gap: 1.3rem;
    margin-top: 1px;
  }

  .warning {
    margin-top: auto;
  }

  .blank {
    align-self: start;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    color: var(--line-strong);
    font-size: 4rem;
  }

  .addresses {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
