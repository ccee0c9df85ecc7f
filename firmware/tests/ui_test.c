#include <string.h>

#include "kit.h"
#include "tests/check.h"

#define SOUTH_WEST_CURSOR "..... ..... ..... ..... ..... ..... f.... 1"
#define LETTER_H "f...f f...f f...f fffff f...f f...f f...f 0"
#define LETTER_L "f.... f.... f.... f.... f.... f.... fffff 0"
#define LETTER_W "f...f f...f f...f f.f.f fffff ff.ff f...f 0"

static const Ship FLEET[] = {{0, 4, false}, {5, 3, false}, {10, 2, false}};

static Kit kit;

/* The rows' levels from the north, then the blue LED. */
static const char *shown(void)
{
    static char text[GRID_CELLS + GRID_ROWS + 2];
    kit_refresh(&kit);
    char *out = text;
    for (Cell cell = 0; cell < GRID_CELLS; cell++) {
        *out++ = ".123456789abcdef"[kit.picture.levels[cell]];
        if (grid_column(cell) == GRID_COLUMNS - 1) *out++ = ' ';
    }
    *out = '0' + kit.picture.blue;
    return text;
}

static void hold(KeySet contacts, int ms)
{
    for (int tick = 0; tick < TICKS(ms); tick++) {
        kit_tick(&kit, contacts);
    }
}

/* One letter for each key: north, south, east, west, push, button. */
static void press(const char *letters)
{
    static const char NAMES[] = "nsewpb";
    for (; *letters; letters++) {
        hold(KEY_BIT(strchr(NAMES, *letters) - NAMES), 20);
        hold(0, 20);
    }
}

static void start(Party first)
{
    kit_init(&kit, 1);
    game_place_fleet(&kit.game, FLEET);
    game_set_first(&kit.game, first);
}

/* Fires, is answered, is fired at, and waits for the news to pass. */
static void trade_shots(const char *keys, bool hit, Cell theirs)
{
    press(keys);
    CHECK(game_take_answer(&kit.game, hit) && game_take_shot(&kit.game, theirs));
    hold(0, 4000);
}

TEST(placing_dims_placed_ships_and_refuses_an_overlap)
{
    kit_init(&kit, 1);
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... ..... ffff. 1");
    press("b");
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... ..... fff3. 0");
    press("bnnp");
    CHECK_TEXT(shown(), "..... ..... ..... .f... .f... .f... 3333. 1");
    press("bnnnnnnnneeeee");
    CHECK_TEXT(shown(), "...ff ..... ..... .3... .3... .3... 3333. 1");
    press("b");
    CHECK(kit.game.phase == PHASE_READY);
}

TEST(an_earlier_shot_turns_the_blue_led_off_and_is_refused)
{
    start(PARTY_ME);
    CHECK_TEXT(shown(), SOUTH_WEST_CURSOR);
    trade_shots("swnep", false, 20);
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... .f... ..... 0");
    press("pe");
    CHECK(kit.game.phase == PHASE_AIMING);
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... .2f.. ..... 1");
}

TEST(hits_pulse_and_misses_hold_steady)
{
    start(PARTY_ME);
    trade_shots("p", true, 20);
    trade_shots("ep", false, 21);
    press("n");
    unsigned hit_levels = 0;
    for (int ms = 0; ms < 30000; ms += 10) {
        hold(0, 10);
        hit_levels |= 1 << kit.picture.levels[GRID_SOUTH_WEST];
        CHECK(kit.picture.levels[GRID_SOUTH_WEST + 1] == LEVEL_FAINT);
    }
    CHECK(hit_levels == (1 << 3 | 1 << 4 | 1 << 5 | 1 << 6));
}

TEST(the_fleet_view_dims_hits_and_takes_no_shot)
{
    start(PARTY_ME);
    trade_shots("p", false, 6);
    press("ebnp");
    CHECK_TEXT(shown(), "ffff. f3f.. ff... ..... ..... ..... ..... 0");
    press("b");
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... ..... 2f... 1");
}

TEST(a_waiting_kit_hides_its_fleet_and_its_turn_opens_on_the_shooting_view)
{
    start(PARTY_THEM);
    CHECK_TEXT(shown(), "..... ..... ..... 6.2.2 ..... ..... ..... 0");
    press("nepb");
    CHECK_TEXT(shown(), "ffff. fff.. ff... ..... ..... ..... ..... 0");
    game_take_shot(&kit.game, 18);
    CHECK_TEXT(shown(), "...2. ...2. ...2. 222f2 ...2. ...2. ...2. 0");
    hold(0, 1000);
    CHECK_TEXT(shown(), SOUTH_WEST_CURSOR);
}

TEST(a_key_cuts_the_impact_short_and_still_acts)
{
    start(PARTY_THEM);
    game_take_shot(&kit.game, 0);
    CHECK_TEXT(shown(), "f6666 6.... 6.... 6.... 6.... 6.... 6.... 1");
    press("e");
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... ..... .f... 1");
}

TEST(text_scrolls_a_column_at_a_time)
{
    start(PARTY_ME);
    press("p");
    game_take_answer(&kit.game, true);
    CHECK_TEXT(shown(), LETTER_H);
    hold(0, 450);
    CHECK_TEXT(shown(), ".f.ff .f... .f... ff... .f... .f... .f.ff 0");
}

TEST(any_key_skips_text_and_does_nothing_else_however_long_it_is_held)
{
    for (Key key = 0; key < KEY_COUNT; key++) {
        start(PARTY_ME);
        press("nep");
        game_take_answer(&kit.game, true);
        game_take_shot(&kit.game, 19);
        CHECK_TEXT(shown(), LETTER_H);
        hold(KEY_BIT(key), 20);
        CHECK_TEXT(shown(), "....2 ....2 ....2 2222f ....2 ....2 ....2 0");
        hold(KEY_BIT(key), 5000);
        CHECK_TEXT(shown(), "..... ..... ..... ..... ..... .f... ..... 0");
    }
}

TEST(the_verdict_scrolls_then_stays_until_the_button)
{
    start(PARTY_ME);
    game_set_opponent(&kit.game, OPPONENT_APP);
    game_end(&kit.game, PHASE_WON);
    hold(0, 1000);
    CHECK(strcmp(shown(), LETTER_W) != 0);
    hold(0, 2000);
    press("nsewp");
    CHECK_TEXT(shown(), LETTER_W);
    press("b");
    CHECK(kit.game.phase == PHASE_PLACING && kit.game.opponent == OPPONENT_INFRARED);
}

TEST(a_button_pressed_as_the_last_ship_sinks_does_not_hide_the_verdict)
{
    start(PARTY_THEM);
    game_take_shot(&kit.game, 0);
    game_end(&kit.game, PHASE_LOST);
    press("b");
    CHECK_TEXT(shown(), LETTER_L);
    CHECK(ui_is_scrolling(&kit.ui));
}

TEST(holding_the_button_leaves_any_game)
{
    start(PARTY_THEM);
    game_set_opponent(&kit.game, OPPONENT_APP);
    hold(KEY_BIT(KEY_BUTTON), 3100);
    CHECK_TEXT(shown(), "..... ..... ..... ..... ..... ..... ffff. 1");
    CHECK(kit.game.opponent == OPPONENT_INFRARED);
}
