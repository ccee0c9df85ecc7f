/* When the next frame may go. Silence is the signal: a reply takes the air first, then fresh
 * news, and retries follow at random so that two kits do not keep colliding. */
#pragma once

#include "link/channel.h"

typedef enum {
    URGE_NONE,  /* speak only when spoken to */
    URGE_WATCH, /* speak if the other kit's heartbeat stops */
    URGE_BEAT,
    URGE_RETRY,
    URGE_NEWS,
} Urge;

typedef struct {
    uint16_t seed;
    uint16_t clock;
    bool reply_due;
    uint8_t repeats;     /* frames still to be sent, whatever the urge */
    uint8_t backoff;     /* ticks added to the silence before a retry */
    uint16_t idle_ticks; /* since a frame was sent or heard */
} Pacing;

uint8_t pacing_random_below(const Pacing *pacing, uint8_t limit);
void pacing_note_frame(Pacing *pacing, bool asks);

/* Replies several times over, for a kit that will hear no acknowledgement. */
void pacing_insist(Pacing *pacing);
void pacing_cancel(Pacing *pacing);

/* Call once a tick. If it returns true, send a frame. */
bool pacing_tick(Pacing *pacing, const Channel *channel, Urge urge);
