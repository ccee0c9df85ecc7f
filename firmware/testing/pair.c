#include "testing/pair.h"

void pair_init(Pair *pair, uint64_t seed)
{
    *pair = (Pair){.dice = {seed * 0x9e3779b97f4a7c15ULL}};
    pair->air.dice.state = dice_below(&pair->dice, UINT32_MAX);
    pair_reset(pair, 0);
    pair_reset(pair, 1);
}

void pair_reset(Pair *pair, int side)
{
    Station *station = &pair->stations[side];
    *station = (Station){
        .is_original = station->is_original,
        .tick_offset_us = dice_below(&pair->dice, TICK_US),
    };
    link_init(&station->link, dice_below(&pair->dice, UINT16_MAX));
    game_begin(&station->game, OPPONENT_INFRARED);
}

static void tick_station(Station *station, Air *air, int side, uint64_t now_us)
{
    if (station->is_original) {
        original_tick(&station->original, &station->game, air, side, now_us);
        return;
    }
    uint8_t byte;
    while (air_receive(air, side, now_us, &byte)) {
        link_hear(&station->link, &station->game, byte);
    }
    link_tick(&station->link, &station->game);
    if (air_can_send(air, side, now_us) && link_take_byte(&station->link, &byte)) {
        air_send(air, side, now_us, byte);
    }
}

void pair_tick(Pair *pair)
{
    for (int side = 0; side < 2; side++) {
        Station *station = &pair->stations[side];
        tick_station(station, &pair->air, side, pair->now_ms * 1000ULL + station->tick_offset_us);
    }
    pair->now_ms += TICK_MS;
}

void pair_run(Pair *pair, uint32_t ms)
{
    for (uint32_t tick = 0; tick < TICKS(ms); tick++) {
        pair_tick(pair);
    }
}

void pair_stray(Pair *pair, int to_side, uint8_t byte)
{
    air_stray(&pair->air, to_side, pair->now_ms * 1000ULL, byte);
}

void pair_place_at_random(Pair *pair, int side)
{
    Game *game = &pair->stations[side].game;
    while (game->phase == PHASE_PLACING) {
        Ship ship = {.length = game_ship_length(game->ship_count)};
        ship.origin = dice_below(&pair->dice, GRID_CELLS);
        ship.vertical = dice_below(&pair->dice, 2);
        game_place_ship(game, ship);
    }
}

void pair_fire_at_random(Pair *pair, int side)
{
    Game *game = &pair->stations[side].game;
    while (game->phase == PHASE_AIMING) {
        game_fire(game, dice_below(&pair->dice, GRID_CELLS));
    }
}

bool pair_has_false_result(const Pair *pair, int side)
{
    const Game *game = &pair->stations[side].game;
    const Game *other = &pair->stations[!side].game;
    for (uint8_t i = 0; i < game_answered_count(game); i++) {
        Move move = game->moves[i];
        bool is_true = game_mover(game, i) == PARTY_ME
                           ? move.hit == game_has_ship_at(other, move.cell)
                           : game_has_shot(other, PARTY_ME, move.cell);
        if (!is_true) return true;
    }
    return false;
}
