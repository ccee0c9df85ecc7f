#include "link/session.h"

static uint8_t wrapped(uint8_t count)
{
    return count % FRAME_COUNT_MODULUS;
}

bool session_has_shot(const Session *session, const Game *game)
{
    return session->agreed < game->move_count && game_mover(game, session->agreed) == PARTY_ME;
}

bool session_is_ahead(const Session *session, const Game *game)
{
    return !session->joined || session->peer_count != wrapped(session->agreed) ||
           session_has_shot(session, game);
}

bool session_is_finished(const Session *session, const Game *game)
{
    return game_is_over(game) && session->agreed == game->move_count;
}

Play session_describe(const Session *session, const Game *game)
{
    uint8_t agreed = session->agreed;
    bool answered_last = agreed > 0 && game_mover(game, agreed - 1) == PARTY_THEM;
    return (Play){
        .count = wrapped(agreed),
        .hit = answered_last && game->moves[agreed - 1].hit,
        .cell = session_has_shot(session, game) ? game->moves[agreed].cell : FRAME_NO_CELL,
    };
}

static void agree_on_answer(Session *session, Game *game, bool hit)
{
    Move shot = game->moves[session->agreed];
    if (shot.answered && shot.hit != hit) {
        game_rewind(game, session->agreed);
        game_fire(game, shot.cell);
    }
    session->agreed++;
    if (session->agreed == game->move_count) game_take_answer(game, hit);
}

static void agree_on_shot(Session *session, Game *game, Cell cell)
{
    if (session->agreed < game->move_count && game->moves[session->agreed].cell != cell) {
        game_rewind(game, session->agreed);
    }
    if (session->agreed < game->move_count || game_take_shot(game, cell)) session->agreed++;
}

void session_hear(Session *session, Game *game, Play play)
{
    session->joined = true;
    session->peer_count = play.count;
    if (play.count == wrapped(session->agreed + 1) && session_has_shot(session, game)) {
        agree_on_answer(session, game, play.hit);
    }
    if (play.count == wrapped(session->agreed) && play.cell != FRAME_NO_CELL &&
        game_mover(game, session->agreed) == PARTY_THEM) {
        agree_on_shot(session, game, play.cell);
    }
}

void session_hear_concession(Session *session, Game *game)
{
    if (session->joined && session_has_shot(session, game)) agree_on_answer(session, game, true);
}
