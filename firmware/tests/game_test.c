#include <stdio.h>

#include "game/game.h"
#include "tests/check.h"

static const Ship FLEET[] = {{0, 4, false}, {5, 3, false}, {10, 2, false}};

static Ship ship_named(const char *name, uint8_t length)
{
    return (Ship){grid_cell(name[1] - '1', name[0] - 'A'), length, name[2] == 'V'};
}

static Game started(Party first)
{
    Game game = {0};
    game_begin(&game, OPPONENT_INFRARED);
    game_place_fleet(&game, FLEET);
    game_set_first(&game, first);
    return game;
}

TEST(rotation_follows_the_original_in_every_position)
{
    FILE *table = fopen("tests/fixtures/rotation.txt", "r");
    CHECK(table != NULL);
    char line[128], before[4], after[4];
    int length, positions = 0;
    while (fgets(line, sizeof line, table)) {
        if (sscanf(line, "%d %3s %3s", &length, before, after) != 3) continue;
        Ship turned = ship_rotated(ship_named(before, length));
        Ship expected = ship_named(after, length);
        CHECK(turned.origin == expected.origin && turned.vertical == expected.vertical);
        positions++;
    }
    fclose(table);
    CHECK(positions == 138);
}

TEST(a_ship_stops_at_each_edge)
{
    CHECK(ship_moved(ship_named("A1H", 4), -1, -1).origin == 0);
    CHECK(ship_moved(ship_named("B7H", 4), 1, 1).origin == ship_named("B7H", 4).origin);
    CHECK(ship_moved(ship_named("E5V", 3), 1, 1).origin == ship_named("E5V", 3).origin);
    CHECK(!ship_fits(ship_named("C1H", 4)) && !ship_fits(ship_named("A7V", 2)));
}

TEST(ships_may_touch_but_not_overlap)
{
    Game game = {0};
    CHECK(game_place_ship(&game, ship_named("A2H", 4)));
    CHECK(!game_place_ship(&game, ship_named("D1V", 3)));
    CHECK(game_place_ship(&game, ship_named("E1V", 3)));
}

TEST(a_refused_fleet_leaves_the_ships_already_placed)
{
    Game game = {0};
    game_place_ship(&game, ship_named("A7H", 4));
    const Ship crossing[] = {FLEET[0], FLEET[1], ship_named("C2H", 2)};
    CHECK(!game_place_fleet(&game, crossing));
    CHECK(game.ship_count == 1 && game.ships[0].origin == GRID_SOUTH_WEST);
}

TEST(turns_alternate_and_no_cell_is_shot_twice)
{
    Game game = started(PARTY_ME);
    CHECK(!game_take_shot(&game, 0));
    CHECK(game_fire(&game, 7) && !game_fire(&game, 8));
    CHECK(game_take_answer(&game, true) && game.phase == PHASE_WAITING);
    CHECK(!game_take_shot(&game, GRID_CELLS));
    CHECK(game_take_shot(&game, 7) && game.moves[1].hit);
    CHECK(!game_fire(&game, 7) && game.phase == PHASE_AIMING);
}

TEST(an_opponent_who_never_admits_a_hit_cannot_overflow_the_moves)
{
    Game game = started(PARTY_ME);
    for (int cell = GRID_CELLS - 1; cell >= 0; cell--) {
        CHECK(game_fire(&game, cell) && game_take_answer(&game, false));
        CHECK(game_take_shot(&game, cell));
    }
    CHECK(game.phase == PHASE_LOST && game.move_count == GAME_MAX_MOVES);
    CHECK(!game_fire(&game, 0));
}
