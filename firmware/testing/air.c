#include "testing/air.h"

#include <assert.h>
#include <string.h>

#define BYTE_US 4167
#define RECEIVER_LAG_US 150

bool air_can_send(const Air *air, int side, uint64_t now_us)
{
    return air->antennas[side].sending_until_us <= now_us + BYTE_US;
}

static void deliver(Air *air, int side, uint64_t start_us, uint8_t byte)
{
    Antenna *antenna = &air->antennas[side];
    uint64_t complete_us = start_us + BYTE_US + RECEIVER_LAG_US;
    uint8_t place = 0;
    for (uint8_t i = 0; i < antenna->arrival_count; i++) {
        Arrival *other = &antenna->arrivals[i];
        if (other->complete_us < complete_us + BYTE_US &&
            complete_us < other->complete_us + BYTE_US) {
            /* Two lights at once make one byte, and light is a zero. */
            other->byte &= dice_below(&air->dice, 256);
            return;
        }
        place += other->complete_us < complete_us;
    }
    assert(antenna->arrival_count < AIR_QUEUE);
    memmove(&antenna->arrivals[place + 1], &antenna->arrivals[place],
            (antenna->arrival_count++ - place) * sizeof(Arrival));
    antenna->arrivals[place] = (Arrival){complete_us, byte};
}

void air_send(Air *air, int side, uint64_t now_us, uint8_t byte)
{
    Antenna *antenna = &air->antennas[side];
    uint64_t start_us = antenna->sending_until_us > now_us ? antenna->sending_until_us : now_us;
    antenna->sending_until_us = start_us + BYTE_US;
    antenna->sent_count++;
    antenna->last_sent = byte;

    if (air->faults.echo[side]) deliver(air, side, start_us, byte);
    if (air->faults.blocked || dice_percent(&air->dice, air->faults.loss_percent)) return;
    if (dice_percent(&air->dice, air->faults.flip_percent)) byte ^= 1 << dice_below(&air->dice, 8);
    deliver(air, !side, start_us + air->faults.delay_ms * 1000ULL, byte);
}

void air_stray(Air *air, int to_side, uint64_t now_us, uint8_t byte)
{
    deliver(air, to_side, now_us, byte);
}

bool air_receive(Air *air, int side, uint64_t now_us, uint8_t *byte)
{
    Antenna *antenna = &air->antennas[side];
    if (antenna->arrival_count == 0 || antenna->arrivals[0].complete_us > now_us) return false;
    *byte = antenna->arrivals[0].byte;
    memmove(antenna->arrivals, antenna->arrivals + 1, --antenna->arrival_count * sizeof(Arrival));
    return true;
}
