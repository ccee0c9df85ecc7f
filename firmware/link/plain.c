#include "link/plain.h"

#define ANSWER_MISS 0x00
#define ANSWER_HIT 0x01

/* A shot waits in an original's receiver while it scrolls its own result, for up to about 7 s. The
 * rest allows for a computer that carries the bytes. */
#define PATIENCE TICKS(12000)

void plain_hear(Plain *plain, Game *game, uint8_t byte)
{
    if (plain->patience > 0) {
        if (byte != ANSWER_HIT && byte != ANSWER_MISS) return;
        game_take_answer(game, byte == ANSWER_HIT);
        plain->patience = 0;
    } else if (game_take_shot(game, byte)) {
        plain->answer_due = true;
        plain->answer = game->moves[game->move_count - 1].hit;
    }
}

bool plain_tick(Plain *plain, const Game *game, Channel *channel)
{
    if (plain->patience > 0) return --plain->patience > 0;
    if (channel_is_sending(channel)) return true;

    if (plain->answer_due) {
        channel_send_byte(channel, plain->answer ? ANSWER_HIT : ANSWER_MISS);
        plain->answer_due = false;
    } else if (game->phase == PHASE_FIRING) {
        channel_send_byte(channel, game->moves[game->move_count - 1].cell);
        plain->patience = PATIENCE;
    }
    return true;
}
