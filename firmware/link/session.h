/* The moves of a game in frames. Every frame states where its sender stands, so any frame may be
 * lost or repeated. A session counts from move 1 even if moves were made in the plain protocol
 * before it: those are played over again, and kept for as long as they prove right. */
#pragma once

#include "link/frame.h"

typedef struct {
    uint8_t tag;
    bool joined;        /* the other kit has sent a play frame with this tag */
    uint8_t agreed;     /* moves known, with their answers, from frames */
    uint8_t peer_count; /* the other kit's last stated count */
} Session;

/* Whether the next move is ours, and has been fired. */
bool session_has_shot(const Session *session, const Game *game);

/* Whether we know something that the other kit has not acknowledged. */
bool session_is_ahead(const Session *session, const Game *game);

bool session_is_finished(const Session *session, const Game *game);
Play session_describe(const Session *session, const Game *game);
void session_hear(Session *session, Game *game, Play play);

/* The other kit says that it lost this game, which answers our last shot. */
void session_hear_concession(Session *session, Game *game);
