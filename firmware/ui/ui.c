#include "ui/ui.h"

#include <stddef.h>

#include "core/ticks.h"
#include "ui/screens.h"
#include "ui/text.h"

static void restart_animation(Ui *ui)
{
    ui->step = 0;
    ui->step_ticks = 0;
    ui->stale = true;
}

static FlashText scrolling_text(const Ui *ui)
{
    if (ui->result) return ui->result;
    return ui->impact_due ? NULL : ui->verdict;
}

bool ui_is_scrolling(const Ui *ui)
{
    return scrolling_text(ui) != NULL;
}

static bool has_news(const Ui *ui)
{
    return ui->result || ui->impact_due || ui->verdict;
}

static void next_news(Ui *ui)
{
    if (ui->result) {
        ui->result = NULL;
    } else if (ui->impact_due) {
        ui->impact_due = false;
    } else {
        ui->verdict = NULL;
    }
    restart_animation(ui);
}

void ui_dismiss_news(Ui *ui)
{
    while (has_news(ui)) {
        next_news(ui);
    }
}

void ui_tick(Ui *ui)
{
    if (++ui->step_ticks < TICKS(SCREENS_STEP_MS)) return;
    ui->step_ticks = 0;
    ui->step++;
    ui->stale = true;
    if (!has_news(ui)) return;

    FlashText text = scrolling_text(ui);
    if (ui->step >= (text ? text_duration(text) : SCREENS_IMPACT_STEPS)) next_news(ui);
}

static void take_next_ship(Ui *ui, const Game *game)
{
    ui->ship_count = game->ship_count;
    ui->in_hand = (Ship){.origin = GRID_SOUTH_WEST, .length = game_ship_length(game->ship_count)};
}

static void announce_move(Ui *ui, Party mover, Move move)
{
    if (mover == PARTY_ME) {
        ui->cursor = move.cell;
        ui->result = move.hit ? FLASH_TEXT("HIT!") : FLASH_TEXT("MISS");
        restart_animation(ui);
    } else {
        ui->impact = move;
        ui->impact_due = true;
        if (!ui->result) restart_animation(ui);
    }
    ui->fleet_view = false;
}

static FlashText verdict_for(Phase phase)
{
    if (phase == PHASE_WON) return FLASH_TEXT("WIN!");
    if (phase == PHASE_LOST) return FLASH_TEXT("LOSS");
    return phase == PHASE_ABANDONED ? FLASH_TEXT("GONE! NEW?") : NULL;
}

static void enter_phase(Ui *ui, Phase phase)
{
    if (!ui->result && !ui->impact_due) restart_animation(ui);
    ui->phase = phase;
    ui->fleet_view = false;
    ui->verdict = verdict_for(phase);
}

void ui_follow(Ui *ui, const Game *game)
{
    if (ui->game_revision == game->revision) return;
    if (ui->game_number != game->number) {
        *ui = (Ui){.game_number = game->number, .cursor = GRID_SOUTH_WEST};
        take_next_ship(ui, game);
    }
    ui->game_revision = game->revision;
    ui->stale = true;

    if (ui->ship_count != game->ship_count) take_next_ship(ui, game);
    uint8_t answered_count = game_answered_count(game);
    for (uint8_t i = ui->answered_count; i < answered_count; i++) {
        announce_move(ui, game_mover(game, i), game->moves[i]);
    }
    ui->answered_count = answered_count;
    if (ui->phase != game->phase) enter_phase(ui, game->phase);
}

static Ship steered(Ship ship, Key key)
{
    return ship_moved(ship, (key == KEY_SOUTH) - (key == KEY_NORTH),
                      (key == KEY_EAST) - (key == KEY_WEST));
}

static void press_while_placing(Ui *ui, Game *game, Key key)
{
    if (key == KEY_BUTTON) {
        game_place_ship(game, ui->in_hand);
    } else {
        ui->in_hand = key == KEY_PUSH ? ship_rotated(ui->in_hand) : steered(ui->in_hand, key);
    }
}

static void press_while_aiming(Ui *ui, Game *game, Key key)
{
    if (key == KEY_PUSH) {
        game_fire(game, ui->cursor);
    } else {
        ui->cursor = steered((Ship){.origin = ui->cursor, .length = 1}, key).origin;
    }
}

void ui_press(Ui *ui, Game *game, Key key)
{
    ui->stale = true;
    if (has_news(ui)) {
        /* A key during the cross hairs still acts, unless that shot ended the game. */
        bool only_skips = ui_is_scrolling(ui) || game_is_over(game);
        next_news(ui);
        if (only_skips) return;
    }

    if (game->phase == PHASE_PLACING) {
        press_while_placing(ui, game, key);
    } else if (game_is_over(game)) {
        if (key == KEY_BUTTON) game_begin(game, OPPONENT_INFRARED);
    } else if (key == KEY_BUTTON) {
        ui->fleet_view = !ui->fleet_view;
    } else if (game->phase == PHASE_AIMING && !ui->fleet_view) {
        press_while_aiming(ui, game, key);
    }
}

static void draw_phase(const Ui *ui, const Game *game, Picture *picture)
{
    switch (game->phase) {
    case PHASE_PLACING:
        screens_placing(picture, game, ui->in_hand);
        break;
    case PHASE_READY:
        screens_ready(picture, ui->step);
        break;
    case PHASE_AIMING:
    case PHASE_FIRING:
        screens_shooting(picture, game, ui->cursor, ui->step);
        break;
    case PHASE_WAITING:
        screens_waiting(picture, ui->step);
        break;
    case PHASE_WON:
        text_draw_letter(picture, 'W');
        break;
    case PHASE_LOST:
        text_draw_letter(picture, 'L');
        break;
    case PHASE_ABANDONED:
        text_draw_letter(picture, '?');
        break;
    }
}

void ui_draw(Ui *ui, const Game *game, Picture *picture)
{
    *picture = (Picture){0};
    if (ui_is_scrolling(ui)) {
        text_draw(picture, scrolling_text(ui), ui->step);
    } else if (ui->impact_due) {
        screens_impact(picture, ui->impact, ui->step);
    } else if (ui->fleet_view) {
        screens_fleet(picture, game);
    } else {
        draw_phase(ui, game, picture);
    }
    ui->stale = false;
}
