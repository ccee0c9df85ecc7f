#include "game/game.h"

#include <string.h>

static bool has_sunk_fleet(const Game *game, Party party)
{
    uint8_t hits = 0;
    for (uint8_t i = game_first_index(game, party); i < game->move_count; i += 2) {
        hits += game->moves[i].hit;
    }
    return hits == FLEET_CELLS;
}

static Phase derive_phase(const Game *game)
{
    if (game->ship_count < FLEET_SHIPS) return PHASE_PLACING;
    if (game->first == PARTY_NOBODY) return PHASE_READY;
    if (game->move_count > 0 && !game->moves[game->move_count - 1].answered) return PHASE_FIRING;
    if (has_sunk_fleet(game, PARTY_ME)) return PHASE_WON;
    if (has_sunk_fleet(game, PARTY_THEM)) return PHASE_LOST;
    return game_mover(game, game->move_count) == PARTY_ME ? PHASE_AIMING : PHASE_WAITING;
}

static void note_change(Game *game)
{
    game->phase = derive_phase(game);
    game->revision++;
}

bool game_has_shot(const Game *game, Party party, Cell cell)
{
    for (uint8_t i = game_first_index(game, party); i < game->move_count; i += 2) {
        if (game->moves[i].cell == cell) return true;
    }
    return false;
}

bool game_has_ship_at(const Game *game, Cell cell)
{
    return game_overlaps_fleet(game, (Ship){.origin = cell, .length = 1});
}

static bool overlaps_any(Ship ship, const Ship *others, uint8_t count)
{
    for (uint8_t i = 0; i < count; i++) {
        if (ship_overlaps(ship, others[i])) return true;
    }
    return false;
}

bool game_overlaps_fleet(const Game *game, Ship ship)
{
    return overlaps_any(ship, game->ships, game->ship_count);
}

void game_begin(Game *game, Opponent opponent)
{
    game->number++;
    game->opponent = opponent;
    game->first = PARTY_NOBODY;
    game->ship_count = 0;
    game->move_count = 0;
    note_change(game);
}

void game_set_opponent(Game *game, Opponent opponent)
{
    game->opponent = opponent;
    game->revision++;
}

static bool can_follow(Ship ship, const Ship *placed, uint8_t count)
{
    return ship.length == game_ship_length(count) && ship_fits(ship) &&
           !overlaps_any(ship, placed, count);
}

bool game_place_ship(Game *game, Ship ship)
{
    if (game->phase != PHASE_PLACING) return false;
    if (!can_follow(ship, game->ships, game->ship_count)) return false;
    game->ships[game->ship_count++] = ship;
    note_change(game);
    return true;
}

bool game_place_fleet(Game *game, const Ship ships[FLEET_SHIPS])
{
    if (game->phase != PHASE_PLACING) return false;
    for (uint8_t i = 0; i < FLEET_SHIPS; i++) {
        if (!can_follow(ships[i], ships, i)) return false;
    }
    memcpy(game->ships, ships, sizeof game->ships);
    game->ship_count = FLEET_SHIPS;
    note_change(game);
    return true;
}

/* Neither side can repeat a cell, so the list cannot overflow. */
static bool add_move(Game *game, Party party, Move move)
{
    if (game_has_shot(game, party, move.cell)) return false;
    game->moves[game->move_count++] = move;
    note_change(game);
    return true;
}

bool game_fire(Game *game, Cell cell)
{
    if (game->phase != PHASE_AIMING || cell >= GRID_CELLS) return false;
    return add_move(game, PARTY_ME, (Move){.cell = cell});
}

bool game_take_answer(Game *game, bool hit)
{
    if (game->phase != PHASE_FIRING) return false;
    Move *shot = &game->moves[game->move_count - 1];
    shot->answered = true;
    shot->hit = hit;
    note_change(game);
    return true;
}

bool game_take_shot(Game *game, Cell cell)
{
    if (game->phase != PHASE_WAITING || cell >= GRID_CELLS) return false;
    Move shot = {.cell = cell, .answered = true, .hit = game_has_ship_at(game, cell)};
    return add_move(game, PARTY_THEM, shot);
}

void game_set_first(Game *game, Party first)
{
    if (first == game->first) return;
    game->first = first;
    game_rewind(game, 0);
}

void game_rewind(Game *game, uint8_t count)
{
    game->move_count = count;
    note_change(game);
}

void game_end(Game *game, Phase ending)
{
    game->move_count = game_answered_count(game);
    game->phase = ending;
    game->revision++;
}
