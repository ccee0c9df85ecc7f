/* The half-duplex infrared medium: drops our own echo, finds frames, and measures silence. */
#pragma once

#include "core/ticks.h"
#include "link/frame.h"

/* Ten bits at 2400 baud. */
#define CHANNEL_BYTE_US 4167U

/* A frame's bytes come no more than 6 ms apart as the ticks see them, so this silence ends it. */
#define CHANNEL_GAP TICKS(8)

typedef enum {
    HEARD_NOTHING,
    HEARD_BYTE,   /* one that is no part of a frame */
    HEARD_MURMUR, /* enough symbols to suggest one of our kits, though not yet a whole frame */
    HEARD_FRAME,
} Heard;

typedef struct {
    uint8_t outgoing[FRAME_MAX_BYTES];
    uint8_t outgoing_length;
    uint8_t outgoing_taken;
    uint8_t incoming[FRAME_MAX_BYTES];
    uint8_t incoming_length;
    uint8_t recent_symbols;
    uint8_t deaf_ticks;  /* until our transmission and its echo are over */
    uint8_t quiet_ticks; /* since either side used the air; saturates */
} Channel;

/* Call once a tick, after channel_hear and before sending. */
void channel_tick(Channel *channel);

Heard channel_hear(Channel *channel, uint8_t byte, Frame *frame);

static inline bool channel_is_sending(const Channel *channel)
{
    return channel->deaf_ticks > 0;
}

/* Only while not already sending. */
void channel_send_byte(Channel *channel, uint8_t byte);
void channel_send_frame(Channel *channel, const Frame *frame);

/* The driver calls this whenever the transmitter has room. */
bool channel_take_byte(Channel *channel, uint8_t *byte);
