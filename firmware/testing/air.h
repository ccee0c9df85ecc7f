/* The infrared between two stations, byte by byte, timed in microseconds. */
#pragma once

#include "testing/dice.h"

#define AIR_QUEUE 96

typedef struct {
    uint32_t loss_percent;
    uint32_t flip_percent;
    bool blocked;
    uint32_t delay_ms; /* each way, as when a computer carries the bytes */
    bool echo[2];      /* such a station hears itself, so its own light garbles the other's */
} Faults;

typedef struct {
    uint64_t complete_us;
    uint8_t byte;
} Arrival;

typedef struct {
    uint64_t sending_until_us;
    uint32_t sent_count;
    uint8_t last_sent;
    Arrival arrivals[AIR_QUEUE]; /* in order of time */
    uint8_t arrival_count;
} Antenna;

typedef struct {
    Dice dice;
    Faults faults;
    Antenna antennas[2];
} Air;

/* As on the chip, one byte can wait behind the one being sent. */
bool air_can_send(const Air *air, int side, uint64_t now_us);
void air_send(Air *air, int side, uint64_t now_us, uint8_t byte);

/* A byte from some third source. */
void air_stray(Air *air, int to_side, uint64_t now_us, uint8_t byte);

bool air_receive(Air *air, int side, uint64_t now_us, uint8_t *byte);
