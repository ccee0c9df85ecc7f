/* The kit's end of the serial protocol: bytes in, packets of whole lines out. It never waits. */
#pragma once

#include "serial/commands.h"
#include "serial/report.h"

#define TERMINAL_MAX_LINE 63

/* One short of the endpoint's size, so that every packet ends a USB transfer by itself. */
#define TERMINAL_MAX_PACKET 63

typedef struct {
    char line[TERMINAL_MAX_LINE];
    uint8_t line_length;
    bool overlong;

    bool greeted;
    bool reply_due;
    Outcome outcome;
    uint8_t leaving_ticks; /* since `bootloader` was answered */

    uint32_t uptime_ms;
    uint8_t beat_ticks;
    bool beat_due;

    bool leds_due;
    bool leds_went_last;
    uint16_t picture_revision;
    Report report;
} Terminal;

void terminal_tick(Terminal *terminal);

/* The port was closed, or the bus reset. */
void terminal_hang_up(Terminal *terminal, Kit *kit);

/* False while a reply is owed. The host's bytes then wait on the bus. */
bool terminal_can_hear(const Terminal *terminal);
void terminal_hear(Terminal *terminal, Kit *kit, char byte);

/* Call only when the packet can be sent. Returns its length, which is 0 if nothing is due. */
uint8_t terminal_fill_packet(Terminal *terminal, const Kit *kit, char packet[TERMINAL_MAX_PACKET]);

bool terminal_wants_bootloader(const Terminal *terminal);
