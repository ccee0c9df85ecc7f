/* The moves of a game in the original firmware's protocol: one bare byte each way. */
#pragma once

#include "link/channel.h"

#define PLAIN_CALL 0x01  /* "I have placed." */
#define PLAIN_YIELD 0x00 /* "So have I; you fire first." */

typedef struct {
    bool answer_due;
    bool answer;
    uint16_t patience; /* ticks left for the answer to our shot; 0 if none is on its way */
} Plain;

void plain_hear(Plain *plain, Game *game, uint8_t byte);

/* Returns false once an answer is overdue, from which the protocol cannot recover. */
bool plain_tick(Plain *plain, const Game *game, Channel *channel);
