#include "serial/commands.h"

#include "serial/words.h"

typedef enum {
    COMMAND_HELLO,
    COMMAND_SYNC,
    COMMAND_PING,
    COMMAND_PRESS,
    COMMAND_DOWN,
    COMMAND_UP,
    COMMAND_NEW,
    COMMAND_OPPONENT,
    COMMAND_FLEET,
    COMMAND_START,
    COMMAND_FIRE,
    COMMAND_ANSWER,
    COMMAND_RESTORE,
    COMMAND_END,
    COMMAND_BOOTLOADER,
} Command;

static const FLASH char COMMAND_WORDS[] =
    "hello sync ping press down up new opponent fleet start fire answer restore end bootloader";

static Outcome run_bare(Reader *words, Outcome outcome)
{
    return words_read_end(words) ? outcome : OUTCOME_ARGUMENT;
}

static Outcome run_key(Kit *kit, Reader *words, Command command)
{
    Key key = words_read_choice(words, WORDS_KEY);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;

    if (command == COMMAND_UP) {
        keys_release_remotely(&kit->keys, KEY_BIT(key));
    } else if (command == COMMAND_PRESS || keys_hold_remotely(&kit->keys, key)) {
        kit_press(kit, key);
    }
    return OUTCOME_OK;
}

static Outcome run_new(Game *game, Reader *words)
{
    Opponent opponent = words_read_choice(words, WORDS_OPPONENT);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;
    game_begin(game, opponent);
    return OUTCOME_OK;
}

static Outcome run_opponent(Game *game, Reader *words)
{
    Opponent opponent = words_read_choice(words, WORDS_OPPONENT);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;
    if (game->phase != PHASE_PLACING && game->phase != PHASE_READY) return OUTCOME_STATE;
    game_set_opponent(game, opponent);
    return OUTCOME_OK;
}

static Outcome run_fleet(Game *game, Reader *words)
{
    Ship ships[FLEET_SHIPS];
    for (uint8_t i = 0; i < FLEET_SHIPS; i++) {
        ships[i] = words_read_ship(words, game_ship_length(i));
    }
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;
    if (game->phase != PHASE_PLACING) return OUTCOME_STATE;
    return game_place_fleet(game, ships) ? OUTCOME_OK : OUTCOME_ARGUMENT;
}

static bool plays_app_in(const Game *game, Phase phase)
{
    return game->opponent == OPPONENT_APP && game->phase == phase;
}

static Outcome run_start(Game *game, Reader *words)
{
    Party first = words_read_choice(words, WORDS_PARTY);
    if (!words_read_end(words) || first == PARTY_NOBODY) return OUTCOME_ARGUMENT;
    if (!plays_app_in(game, PHASE_READY)) return OUTCOME_STATE;
    game_set_first(game, first);
    return OUTCOME_OK;
}

static Outcome run_fire(Game *game, Reader *words)
{
    uint8_t move = words_read_number(words);
    Cell cell = words_read_cell(words);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;
    if (!plays_app_in(game, PHASE_WAITING) || move != game->move_count + 1) return OUTCOME_STATE;
    return game_take_shot(game, cell) ? OUTCOME_OK : OUTCOME_ARGUMENT;
}

static Outcome run_answer(Game *game, Reader *words)
{
    uint8_t move = words_read_number(words);
    bool hit = words_read_choice(words, WORDS_ANSWER);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;
    if (!plays_app_in(game, PHASE_FIRING) || move != game->move_count) return OUTCOME_STATE;
    game_take_answer(game, hit);
    return OUTCOME_OK;
}

static Outcome run_restore(Kit *kit, Reader *words)
{
    Game *game = &kit->game;
    uint8_t move = words_read_number(words);
    Cell cell = words_read_cell(words);
    bool hit = words_read_choice(words, WORDS_ANSWER);
    if (!words_read_end(words)) return OUTCOME_ARGUMENT;

    bool ours = plays_app_in(game, PHASE_AIMING);
    bool theirs = plays_app_in(game, PHASE_WAITING);
    if (!(ours || theirs) || move != game->move_count + 1) return OUTCOME_STATE;

    bool legal = ours ? game_fire(game, cell) && game_take_answer(game, hit)
                      : hit == game_has_ship_at(game, cell) && game_take_shot(game, cell);
    if (!legal) return OUTCOME_ARGUMENT;
    ui_follow(&kit->ui, game);
    ui_dismiss_news(&kit->ui);
    return OUTCOME_OK;
}

static Outcome run_end(Game *game, Reader *words)
{
    Phase ending = words_read_choice(words, WORDS_PHASE);
    bool is_result = ending == PHASE_WON || ending == PHASE_LOST;
    if (!words_read_end(words) || !is_result) return OUTCOME_ARGUMENT;
    if (game->opponent != OPPONENT_APP || game_is_over(game)) return OUTCOME_STATE;
    game_end(game, ending);
    return OUTCOME_OK;
}

bool commands_is_hello(const char *line, uint8_t length)
{
    Reader words = {.next = line, .end = line + length};
    return words_read_choice(&words, COMMAND_WORDS) == COMMAND_HELLO && words_read_end(&words);
}

Outcome commands_run(Kit *kit, const char *line, uint8_t length)
{
    Reader words = {.next = line, .end = line + length};
    Command command = words_read_choice(&words, COMMAND_WORDS);
    if (words.failed) return OUTCOME_UNKNOWN;

    switch (command) {
    case COMMAND_HELLO:
        return run_bare(&words, OUTCOME_HELLO);
    case COMMAND_SYNC:
        return run_bare(&words, OUTCOME_SYNC);
    case COMMAND_PING:
        return run_bare(&words, OUTCOME_OK);
    case COMMAND_PRESS:
    case COMMAND_DOWN:
    case COMMAND_UP:
        return run_key(kit, &words, command);
    case COMMAND_NEW:
        return run_new(&kit->game, &words);
    case COMMAND_OPPONENT:
        return run_opponent(&kit->game, &words);
    case COMMAND_FLEET:
        return run_fleet(&kit->game, &words);
    case COMMAND_START:
        return run_start(&kit->game, &words);
    case COMMAND_FIRE:
        return run_fire(&kit->game, &words);
    case COMMAND_ANSWER:
        return run_answer(&kit->game, &words);
    case COMMAND_RESTORE:
        return run_restore(kit, &words);
    case COMMAND_END:
        return run_end(&kit->game, &words);
    case COMMAND_BOOTLOADER:
        return run_bare(&words, OUTCOME_BOOTLOADER);
    }
    return OUTCOME_UNKNOWN;
}
