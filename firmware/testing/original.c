#include "testing/original.h"

#include <string.h>

#define SEND_AND_ECHO_US 4520
#define SCROLL_US 5000000
#define DEAD_TIME_US 2100000

static bool read_byte(Original *original, uint8_t *byte)
{
    if (original->buffered == 0) return false;
    *byte = original->buffer[0];
    memmove(original->buffer, original->buffer + 1, --original->buffered);
    return true;
}

static void fill_buffer(Original *original, Air *air, int side, uint64_t until_us)
{
    uint8_t byte;
    while (air_receive(air, side, until_us, &byte)) {
        if (original->buffered < ORIGINAL_BUFFER) original->buffer[original->buffered++] = byte;
    }
}

/* Returns the byte to send, or -1. */
static int open_game(Original *original, Game *game)
{
    uint8_t byte;
    if (original->has_opened) {
        if (read_byte(original, &byte) && byte == 0) game_set_first(game, PARTY_ME);
        return -1;
    }
    original->has_opened = true;
    if (!read_byte(original, &byte)) return 1;
    original->confused |= byte != 1;
    game_set_first(game, PARTY_THEM);
    return 0;
}

static int play(Original *original, Game *game, Air *air, uint64_t now_us)
{
    uint8_t byte;
    if (game->phase == PHASE_FIRING && !original->shot_sent) {
        original->shot_sent = true;
        return game->moves[game->move_count - 1].cell;
    }
    if (game->phase == PHASE_FIRING && read_byte(original, &byte)) {
        original->confused |= byte > 1;
        original->shot_sent = false;
        original->busy_until_us = now_us + SCROLL_US + dice_below(&air->dice, DEAD_TIME_US);
        game_take_answer(game, byte == 1);
    } else if (game->phase == PHASE_WAITING && read_byte(original, &byte)) {
        original->confused |= !game_take_shot(game, byte);
        return game_has_ship_at(game, byte);
    }
    return -1;
}

void original_tick(Original *original, Game *game, Air *air, int side, uint64_t now_us)
{
    if (original->drop_echo_at_us) {
        if (now_us < original->drop_echo_at_us) return;
        uint8_t echo;
        fill_buffer(original, air, side, original->drop_echo_at_us);
        read_byte(original, &echo);
        original->drop_echo_at_us = 0;
    }
    fill_buffer(original, air, side, now_us);
    if (now_us < original->busy_until_us) return;

    int byte =
        game->phase == PHASE_READY ? open_game(original, game) : play(original, game, air, now_us);
    if (byte < 0) return;
    air_send(air, side, now_us, byte);
    original->drop_echo_at_us = now_us + SEND_AND_ECHO_US;
}
