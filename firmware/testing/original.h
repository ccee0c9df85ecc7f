/* A model of how a kit running GriffinBaxter/Battleships uses the infrared, written from its
 * observed behaviour. It keeps a Game only to remember its fleet and the moves. */
#pragma once

#include "game/game.h"
#include "testing/air.h"

#define ORIGINAL_BUFFER 3

typedef struct {
    uint8_t buffer[ORIGINAL_BUFFER]; /* its USART: bytes beyond these are lost */
    uint8_t buffered;
    bool has_opened;
    bool shot_sent;
    uint64_t drop_echo_at_us; /* 0 unless it has just sent */
    uint64_t busy_until_us;   /* scrolling its result, and reading nothing */
    bool confused;            /* it took for a move something that was none */
} Original;

void original_tick(Original *original, Game *game, Air *air, int side, uint64_t now_us);
