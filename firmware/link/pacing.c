#include "link/pacing.h"

#define REPLY_SILENCE CHANNEL_GAP
/* Long enough to hear the first byte of a reply. */
#define NEWS_SILENCE TICKS(18)
#define RETRY_SILENCE TICKS(22)
#define BACKOFF_RANGE TICKS(48)
#define BEAT_PERIOD TICKS(500)
#define WATCH_PERIOD TICKS(1200)
#define INSISTENT_REPLIES 5
#define HASH_MULTIPLIER 0x9e3779b1UL

/* A hash of the seed and the time. Two kits stepping one generator could fall into step on it,
 * and would then collide for ever. */
uint8_t pacing_random_below(const Pacing *pacing, uint8_t limit)
{
    uint32_t bits = (uint32_t)pacing->seed << 16 | pacing->clock;
    bits = (bits ^ bits >> 16) * HASH_MULTIPLIER;
    bits = (bits ^ bits >> 16) * HASH_MULTIPLIER;
    return (uint16_t)(bits >> 24) * limit >> 8;
}

void pacing_note_frame(Pacing *pacing, bool asks)
{
    pacing->idle_ticks = 0;
    pacing->reply_due |= asks;
}

void pacing_insist(Pacing *pacing)
{
    pacing->reply_due = true;
    pacing->repeats = INSISTENT_REPLIES;
}

void pacing_cancel(Pacing *pacing)
{
    pacing->reply_due = false;
    pacing->repeats = 0;
}

static bool is_due(const Pacing *pacing, uint8_t silence, Urge urge)
{
    if (pacing->reply_due) return silence >= REPLY_SILENCE;
    if (urge == URGE_NEWS) return silence >= NEWS_SILENCE;
    if (silence < RETRY_SILENCE + pacing->backoff) return false;
    if (urge == URGE_RETRY || pacing->repeats > 0) return true;
    if (urge == URGE_NONE) return false;
    uint16_t period = urge == URGE_BEAT ? BEAT_PERIOD : WATCH_PERIOD;
    return pacing->idle_ticks >= period + pacing->backoff;
}

bool pacing_tick(Pacing *pacing, const Channel *channel, Urge urge)
{
    pacing->clock++;
    if (pacing->idle_ticks < UINT16_MAX) pacing->idle_ticks++;
    if (!is_due(pacing, channel->quiet_ticks, urge)) return false;

    pacing->reply_due = false;
    if (pacing->repeats > 0) pacing->repeats--;
    pacing->backoff = pacing_random_below(pacing, BACKOFF_RANGE);
    pacing->idle_ticks = 0;
    return true;
}
