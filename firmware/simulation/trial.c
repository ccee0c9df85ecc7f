#include "simulation/trial.h"

#include "testing/pair.h"

#define FIRST_PLACED_MS 100
#define QUICKEST_SHOT_MS 120
#define SLOWEST_SHOT_MS 700
#define CALL_AGAIN_AFTER_MS 3000
#define GIVE_UP_AFTER_MS 600000

/* Fleets placed closer together than the protocol can tell may go in either order. An original
 * knows nothing of ages, and goes by which call is sent first. */
#define DEAD_HEAT_MS 10
#define DEAD_HEAT_WITH_ORIGINAL_MS 100

typedef struct {
    uint32_t place_at_ms;
    uint32_t act_at_ms;
    uint32_t fired_at_ms;
    uint16_t revision;
    Phase phase;
} Player;

typedef struct {
    const Conditions *conditions;
    Pair pair;
    Player players[2];
    uint32_t both_placed_ms;
    uint32_t progress_ms;
    uint32_t next_block_change_ms;
    bool any_shot;
    Trial trial;
} Table;

static void note_answer(Trial *trial, uint32_t ms)
{
    trial->answers++;
    trial->total_answer_ms += ms;
    if (ms > trial->longest_answer_ms) trial->longest_answer_ms = ms;
}

static void observe(Table *table, int side)
{
    Pair *pair = &table->pair;
    const Game *game = &pair->stations[side].game;
    Player *player = &table->players[side];
    if (player->revision == game->revision) return;

    table->trial.false_result |= pair_has_false_result(pair, side);
    if (player->phase == PHASE_FIRING)
        note_answer(&table->trial, pair->now_ms - player->fired_at_ms);
    if (game->phase == PHASE_READY) {
        player->act_at_ms = table->both_placed_ms + CALL_AGAIN_AFTER_MS +
                            dice_below(&pair->dice, CALL_AGAIN_AFTER_MS);
    } else if (game->phase == PHASE_AIMING) {
        player->act_at_ms =
            pair->now_ms + dice_between(&pair->dice, QUICKEST_SHOT_MS, SLOWEST_SHOT_MS);
    }
    player->revision = game->revision;
    player->phase = game->phase;
    table->progress_ms = pair->now_ms;
}

static void act(Table *table, int side)
{
    Pair *pair = &table->pair;
    Station *station = &pair->stations[side];
    Player *player = &table->players[side];
    Phase phase = station->game.phase;

    if (phase == PHASE_PLACING && pair->now_ms >= player->place_at_ms) {
        pair_place_at_random(pair, side);
    } else if (phase == PHASE_AIMING && pair->now_ms >= player->act_at_ms) {
        pair_fire_at_random(pair, side);
        player->fired_at_ms = pair->now_ms;
        table->any_shot = true;
    } else if (phase == PHASE_READY && pair->now_ms >= player->act_at_ms && !table->any_shot &&
               !station->is_original) {
        if (table->conditions->originals) {
            link_give_way(&station->link);
        } else {
            link_call_again(&station->link);
        }
        player->act_at_ms += CALL_AGAIN_AFTER_MS;
        table->trial.called_again = true;
    }
}

static void disturb(Table *table)
{
    const Conditions *conditions = table->conditions;
    Pair *pair = &table->pair;
    if (conditions->block && pair->now_ms >= table->next_block_change_ms) {
        pair->air.faults.blocked = !pair->air.faults.blocked;
        table->next_block_change_ms += dice_below(&pair->dice, conditions->block);
    }
    if (conditions->stray && dice_below(&pair->dice, conditions->stray) < TICK_MS) {
        pair_stray(pair, dice_below(&pair->dice, 2), dice_below(&pair->dice, 256));
    }
}

static void set_up(Table *table, uint64_t seed)
{
    const Conditions *conditions = table->conditions;
    Pair *pair = &table->pair;
    pair_init(pair, seed);
    pair->air.faults = (Faults){.loss_percent = conditions->loss, .flip_percent = conditions->flip};
    pair->air.faults.blocked = conditions->block && dice_percent(&pair->dice, 50);
    table->both_placed_ms = FIRST_PLACED_MS + dice_below(&pair->dice, conditions->gap + 1);
    int early = dice_below(&pair->dice, 2);
    for (int side = 0; side < 2; side++) {
        pair->air.faults.echo[side] = dice_percent(&pair->dice, conditions->echo);
        pair->stations[side].is_original = (uint32_t)side < conditions->originals;
        table->players[side].place_at_ms = side == early ? FIRST_PLACED_MS : table->both_placed_ms;
    }
}

static void judge(Table *table)
{
    const Station *stations = table->pair.stations;
    const Game *one = &stations[0].game;
    const Game *other = &stations[1].game;
    Trial *trial = &table->trial;

    trial->finished = (one->phase == PHASE_WON && other->phase == PHASE_LOST) ||
                      (one->phase == PHASE_LOST && other->phase == PHASE_WON);
    trial->false_result |= stations[0].original.confused || stations[1].original.confused;

    int early = table->players[0].place_at_ms < table->players[1].place_at_ms ? 0 : 1;
    uint32_t dead_heat = table->conditions->originals ? DEAD_HEAT_WITH_ORIGINAL_MS : DEAD_HEAT_MS;
    bool either = table->both_placed_ms - FIRST_PLACED_MS <= dead_heat;
    bool agreed = one->first != other->first && one->first && other->first;
    trial->right_first = agreed && (either || stations[early].game.first == PARTY_ME);

    const Game *winner = one->phase == PHASE_WON ? one : other;
    const Game *loser = winner == one ? other : one;
    trial->right_winner = trial->finished;
    for (Cell cell = 0; cell < GRID_CELLS; cell++) {
        bool afloat = game_has_ship_at(loser, cell) && !game_has_shot(winner, PARTY_ME, cell);
        if (afloat) trial->right_winner = false;
    }
}

Trial trial_play(const Conditions *conditions, uint64_t seed)
{
    Table table = {.conditions = conditions};
    set_up(&table, seed);
    const Station *stations = table.pair.stations;
    while (!(game_is_over(&stations[0].game) && game_is_over(&stations[1].game)) &&
           table.pair.now_ms - table.progress_ms < GIVE_UP_AFTER_MS) {
        disturb(&table);
        for (int side = 0; side < 2; side++) {
            act(&table, side);
        }
        pair_tick(&table.pair);
        for (int side = 0; side < 2; side++) {
            observe(&table, side);
        }
    }
    judge(&table);
    return table.trial;
}
