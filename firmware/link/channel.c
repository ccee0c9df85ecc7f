#include "link/channel.h"

/* Covers the wait for the baud clock and the receiver's lag. It must stay short, because the
 * original's answer is complete one byte after our shot. */
#define ECHO_MARGIN_US 1800

#define MURMUR_SYMBOLS 4
#define MURMUR_GAP TICKS(18)

void channel_tick(Channel *channel)
{
    if (channel->deaf_ticks > 0) {
        channel->deaf_ticks--;
    } else if (channel->quiet_ticks < UINT8_MAX) {
        channel->quiet_ticks++;
    }
}

Heard channel_hear(Channel *channel, uint8_t byte, Frame *frame)
{
    if (channel_is_sending(channel)) return HEARD_NOTHING;
    if (!frame_is_symbol(byte)) return HEARD_BYTE;

    if (channel->quiet_ticks >= CHANNEL_GAP) channel->incoming_length = 0;
    if (channel->quiet_ticks >= MURMUR_GAP) channel->recent_symbols = 0;
    channel->quiet_ticks = 0;

    if (channel->incoming_length < FRAME_MAX_BYTES) {
        channel->incoming[channel->incoming_length++] = byte;
        if (frame_decode(frame, channel->incoming, channel->incoming_length)) {
            channel->incoming_length = 0;
            return HEARD_FRAME;
        }
    }
    if (++channel->recent_symbols < MURMUR_SYMBOLS) return HEARD_NOTHING;
    channel->recent_symbols = 0;
    return HEARD_MURMUR;
}

static void start_sending(Channel *channel, uint8_t length)
{
    uint16_t deaf_us = length * CHANNEL_BYTE_US + ECHO_MARGIN_US;
    channel->outgoing_length = length;
    channel->outgoing_taken = 0;
    channel->incoming_length = 0;
    channel->deaf_ticks = (deaf_us + TICK_US - 1) / TICK_US;
    channel->quiet_ticks = 0;
}

void channel_send_byte(Channel *channel, uint8_t byte)
{
    channel->outgoing[0] = byte;
    start_sending(channel, 1);
}

void channel_send_frame(Channel *channel, const Frame *frame)
{
    start_sending(channel, frame_encode(frame, channel->outgoing));
}

bool channel_take_byte(Channel *channel, uint8_t *byte)
{
    if (channel->outgoing_taken == channel->outgoing_length) return false;
    *byte = channel->outgoing[channel->outgoing_taken++];
    return true;
}
