/* One kit's side of a game: its fleet and both sides' moves, from which the phase follows.
 * The display, the infrared link and the serial reports all watch this and nothing else. */
#pragma once

#include "game/ship.h"

#define FLEET_SHIPS 3
#define FLEET_CELLS 9
#define GAME_MAX_MOVES (2 * GRID_CELLS)

typedef enum {
    PHASE_PLACING,
    PHASE_READY,
    PHASE_AIMING,
    PHASE_FIRING,
    PHASE_WAITING,
    PHASE_WON,
    PHASE_LOST,
    PHASE_ABANDONED,
} Phase;

typedef enum { PARTY_NOBODY, PARTY_ME, PARTY_THEM } Party;
typedef enum { OPPONENT_INFRARED, OPPONENT_APP } Opponent;

typedef struct {
    uint8_t cell : 6;
    bool answered : 1;
    bool hit : 1;
} Move;

/* Read freely, but change only through the functions below. */
typedef struct {
    uint8_t number;
    uint16_t revision; /* counts changes, so that watchers need not compare */
    Phase phase;
    Opponent opponent;
    Party first;
    uint8_t ship_count;
    Ship ships[FLEET_SHIPS];
    uint8_t move_count; /* includes our own unanswered shot */
    Move moves[GAME_MAX_MOVES];
} Game;

static inline uint8_t game_ship_length(uint8_t index)
{
    return 4 - index;
}

static inline bool game_same_move(Move move, Move other)
{
    return move.cell == other.cell && move.answered == other.answered && move.hit == other.hit;
}

static inline bool game_is_over(const Game *game)
{
    return game->phase >= PHASE_WON;
}

static inline uint8_t game_answered_count(const Game *game)
{
    return game->move_count - (game->phase == PHASE_FIRING);
}

/* Who makes the move at this index, once the order is settled. */
static inline Party game_mover(const Game *game, uint8_t index)
{
    return (index % 2 == 0) == (game->first == PARTY_ME) ? PARTY_ME : PARTY_THEM;
}

/* A side's moves are at this index and every second one after it. */
static inline uint8_t game_first_index(const Game *game, Party party)
{
    return game->first == party ? 0 : 1;
}

bool game_has_shot(const Game *game, Party party, Cell cell);
bool game_has_ship_at(const Game *game, Cell cell);
bool game_overlaps_fleet(const Game *game, Ship ship);

void game_begin(Game *game, Opponent opponent);
void game_set_opponent(Game *game, Opponent opponent);

/* These return false, and change nothing, if the phase is wrong or the rules forbid it. */
bool game_place_ship(Game *game, Ship ship);
bool game_place_fleet(Game *game, const Ship ships[FLEET_SHIPS]);
bool game_fire(Game *game, Cell cell);
bool game_take_answer(Game *game, bool hit);
bool game_take_shot(Game *game, Cell cell);

/* A change of order voids the moves so far. */
void game_set_first(Game *game, Party first);

/* Keeps only the first `count` moves. */
void game_rewind(Game *game, uint8_t count);

/* Ends the game early, dropping an unanswered shot. */
void game_end(Game *game, Phase ending);
