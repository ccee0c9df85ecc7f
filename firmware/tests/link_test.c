/* Particular mishaps, each over many seeds. The simulation covers whole games on a poor link. */
#include "testing/pair.h"
#include "tests/check.h"

#define FOR_SEEDS for (int seed = 1; seed <= 40; seed++)

enum { A, B };

static Pair pair;
static Game *const game_a = &pair.stations[A].game;
static Game *const game_b = &pair.stations[B].game;
static Faults *const faults = &pair.air.faults;

static void set_up(int seed)
{
    pair_init(&pair, seed);
    faults->echo[A] = seed & 1;
    faults->echo[B] = seed & 2;
}

static void place(int side)
{
    pair_place_at_random(&pair, side);
    pair_run(&pair, 1000);
}

static void meet(int seed)
{
    set_up(seed);
    place(A);
    place(B);
    CHECK(game_a->phase == PHASE_AIMING && game_b->phase == PHASE_WAITING);
}

static uint32_t bytes_sent(int side)
{
    return pair.air.antennas[side].sent_count;
}

static void play_moves(int count)
{
    while (game_answered_count(game_a) < count && !game_is_over(game_a)) {
        pair_fire_at_random(&pair, A);
        pair_fire_at_random(&pair, B);
        pair_run(&pair, 200);
        CHECK(pair.now_ms < 1000000);
    }
}

static void check_plays_to_the_end(void)
{
    play_moves(GAME_MAX_MOVES);
    /* On a slow link, the last answer is still on its way. */
    pair_run(&pair, faults->delay_ms + TICK_MS * 5);
    CHECK(game_a->phase + game_b->phase == PHASE_WON + PHASE_LOST);
    CHECK(game_a->move_count == game_b->move_count);
    CHECK(!pair_has_false_result(&pair, A) && !pair_has_false_result(&pair, B));
    CHECK(!pair.stations[B].original.confused);
}

/* Leaves two of our kits each taking the other for an original, with A to fire. */
static void meet_in_the_plain_protocol(int seed)
{
    set_up(seed);
    faults->blocked = true;
    place(A);
    pair_stray(&pair, B, PLAIN_CALL);
    pair_run(&pair, 100);
    place(B);
    pair_stray(&pair, A, PLAIN_YIELD);
    pair_run(&pair, 100);
    faults->blocked = false;
    CHECK(pair.stations[A].link.state == LINK_PLAIN && pair.stations[B].link.state == LINK_PLAIN);
}

TEST(a_lone_kit_sends_one_call_and_never_repeats_it)
{
    FOR_SEEDS
    {
        set_up(seed);
        faults->blocked = true;
        place(A);
        pair_run(&pair, 140000);
        CHECK(bytes_sent(A) == 1 && pair.air.antennas[A].last_sent == PLAIN_CALL);
        CHECK(bytes_sent(B) == 0 && game_a->phase == PHASE_READY);
    }
}

TEST(calling_again_finds_the_other_kit_and_the_earlier_fleet_goes_first)
{
    FOR_SEEDS
    {
        set_up(seed);
        faults->blocked = true;
        place(B);
        place(A);
        link_call_again(&pair.stations[A].link);
        pair_run(&pair, 5000);
        faults->blocked = false;
        link_call_again(&pair.stations[seed % 3 ? A : B].link);
        pair_run(&pair, 300);
        CHECK(game_b->phase == PHASE_AIMING && game_a->phase == PHASE_WAITING);
    }
}

TEST(a_shot_outlasts_an_hour_of_blockage)
{
    meet(1);
    faults->blocked = true;
    pair_fire_at_random(&pair, A);
    pair_run(&pair, 3600000);
    CHECK(game_a->phase == PHASE_FIRING && game_b->phase == PHASE_WAITING);
    faults->blocked = false;
    pair_run(&pair, 300);
    CHECK(game_a->phase == PHASE_WAITING && game_b->phase == PHASE_AIMING);
}

TEST(shots_fired_while_the_answer_was_lost_carry_it)
{
    FOR_SEEDS
    {
        meet(seed);
        pair_fire_at_random(&pair, A);
        while (game_b->phase != PHASE_AIMING) {
            pair_tick(&pair);
        }
        faults->blocked = true;
        pair_fire_at_random(&pair, B);
        pair_run(&pair, 1000);
        faults->blocked = false;
        check_plays_to_the_end();
    }
}

TEST(the_winner_learns_of_it_even_after_the_loser_has_begun_again)
{
    FOR_SEEDS
    {
        meet(seed);
        while (game_a->phase != PHASE_LOST && game_b->phase != PHASE_LOST) {
            pair_fire_at_random(&pair, A);
            pair_fire_at_random(&pair, B);
            pair_tick(&pair);
        }
        int loser = game_a->phase == PHASE_LOST ? A : B;
        faults->blocked = true;
        pair_run(&pair, 5000);
        game_begin(&pair.stations[loser].game, OPPONENT_INFRARED);
        if (seed % 3) place(loser);
        CHECK(pair.stations[!loser].game.phase == PHASE_FIRING);
        faults->blocked = false;
        pair_run(&pair, 500);
        CHECK(pair.stations[!loser].game.phase == PHASE_WON);
    }
}

TEST(the_air_falls_silent_after_a_game_and_a_rematch_works)
{
    FOR_SEEDS
    {
        meet(seed);
        check_plays_to_the_end();
        pair_run(&pair, 1000);
        uint32_t sent = bytes_sent(A) + bytes_sent(B);
        pair_run(&pair, 5000);
        CHECK(bytes_sent(A) + bytes_sent(B) == sent);

        game_begin(game_b, OPPONENT_INFRARED);
        place(B);
        game_begin(game_a, OPPONENT_INFRARED);
        place(A);
        CHECK(game_b->first == PARTY_ME);
        check_plays_to_the_end();
    }
}

TEST(a_reset_of_either_kit_is_noticed_and_a_new_game_follows)
{
    FOR_SEEDS
    {
        meet(seed);
        play_moves(seed % 5);
        pair_reset(&pair, B);
        pair_run(&pair, 1500);
        CHECK(game_a->phase == PHASE_ABANDONED && game_b->phase == PHASE_PLACING);

        game_begin(game_a, OPPONENT_INFRARED);
        place(B);
        place(A);
        check_plays_to_the_end();
    }
}

TEST(a_reset_is_noticed_even_if_a_new_fleet_was_placed_out_of_sight)
{
    FOR_SEEDS
    {
        meet(seed);
        play_moves(seed % 5);
        faults->blocked = true;
        pair_reset(&pair, B);
        place(B);
        *faults = (Faults){.loss_percent = 20, .flip_percent = 5};
        pair_run(&pair, 30000);
        CHECK(game_a->phase == PHASE_ABANDONED && game_b->phase == PHASE_READY);
    }
}

TEST(a_stray_yield_is_undone_when_the_other_kit_proves_to_be_placing)
{
    FOR_SEEDS
    {
        set_up(seed);
        faults->blocked = true;
        place(A);
        pair_stray(&pair, A, PLAIN_YIELD);
        faults->blocked = false;
        pair_run(&pair, 100);
        CHECK(game_a->phase == PHASE_AIMING);
        pair_fire_at_random(&pair, A);
        pair_run(&pair, 13000);
        CHECK(game_a->phase == PHASE_READY);
        place(B);
        check_plays_to_the_end();
    }
}

TEST(a_plain_game_between_our_kits_upgrades_and_keeps_its_moves)
{
    FOR_SEEDS
    {
        meet_in_the_plain_protocol(seed);
        play_moves(10);
        Game before = *game_a;
        faults->blocked = true;
        pair_fire_at_random(&pair, A);
        pair_run(&pair, 1000);
        faults->blocked = false;
        check_plays_to_the_end();
        for (int i = 0; i < 10; i++) {
            CHECK(game_same_move(before.moves[i], game_a->moves[i]));
        }
    }
}

TEST(upgrading_corrects_what_the_plain_protocol_got_wrong)
{
    FOR_SEEDS
    {
        meet_in_the_plain_protocol(seed);
        play_moves(4);
        /* Each side hears something other than what was sent. */
        faults->blocked = true;
        pair_fire_at_random(&pair, A);
        Cell cell = game_a->moves[4].cell;
        Cell misheard = 0;
        while (misheard == cell || game_has_shot(game_b, PARTY_THEM, misheard)) {
            misheard++;
        }
        pair_stray(&pair, B, misheard);
        pair_run(&pair, 20);
        pair_stray(&pair, A, !game_has_ship_at(game_b, cell));
        pair_run(&pair, 20);
        CHECK(pair_has_false_result(&pair, A) && pair_has_false_result(&pair, B));

        pair_fire_at_random(&pair, B);
        pair_run(&pair, 1000);
        faults->blocked = false;
        pair_run(&pair, 13000);
        check_plays_to_the_end();
    }
}

TEST(giving_way_starts_an_original_whose_call_was_lost)
{
    FOR_SEEDS
    {
        set_up(seed);
        pair.stations[B].is_original = true;
        faults->blocked = true;
        place(A);
        place(B);
        faults->blocked = false;
        link_call_again(&pair.stations[A].link);
        pair_run(&pair, 1000);
        link_give_way(&pair.stations[A].link);
        pair_run(&pair, 1000);
        CHECK(game_b->phase == PHASE_AIMING && game_a->phase == PHASE_WAITING);
        check_plays_to_the_end();
    }
}

TEST(a_game_with_an_original_finishes_on_a_slow_link)
{
    FOR_SEEDS
    {
        set_up(seed);
        pair.stations[B].is_original = true;
        faults->delay_ms = seed % 4 == 0 ? 50 : 250;
        int first = seed % 3 ? A : B;
        place(first);
        place(!first);
        check_plays_to_the_end();
    }
}

TEST(an_original_that_calls_while_we_show_the_verdict_is_remembered)
{
    FOR_SEEDS
    {
        set_up(seed);
        pair.stations[B].is_original = true;
        place(A);
        place(B);
        check_plays_to_the_end();
        pair_reset(&pair, B);
        place(B);
        game_begin(game_a, OPPONENT_INFRARED);
        place(A);
        CHECK(game_b->phase == PHASE_AIMING && game_a->phase == PHASE_WAITING);
    }
}

TEST(against_the_app_nothing_is_sent_or_heeded)
{
    FOR_SEEDS
    {
        set_up(seed);
        game_set_opponent(game_b, OPPONENT_APP);
        place(A);
        place(B);
        link_call_again(&pair.stations[A].link);
        link_call_again(&pair.stations[B].link);
        link_give_way(&pair.stations[B].link);
        pair_run(&pair, 2000);
        CHECK(bytes_sent(B) == 0 && game_b->phase == PHASE_READY);
    }
}
