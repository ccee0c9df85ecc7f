/* Reports the game as the difference from what the host was last told. Nothing is queued, so a
 * host that stops reading costs no memory, and is brought up to date when it reads again. */
#pragma once

#include "game/game.h"

/* "game 255 abandoned app them 70" and its line feed. */
#define REPORT_MAX_LINE 31

/* All zeros means that the host knows nothing. */
typedef struct {
    bool has_fleet;
    bool is_closed; /* by a game line, at this revision */
    uint16_t revision;
    uint8_t game_number;
    Party first;
    uint8_t ship_count;
    uint8_t move_count;
    Move moves[GAME_MAX_MOVES];
} Report;

bool report_is_due(const Report *report, const Game *game);

/* Writes the next line of a report that is due, and returns its end. */
char *report_write_line(Report *report, const Game *game, char *out);
