/* Connects the hardware-free kit and terminal to the board, once a tick. */
#include <avr/interrupt.h>

#include "board/infrared.h"
#include "board/scan.h"
#include "board/system.h"
#include "kit.h"
#include "serial/terminal.h"
#include "usb/usb.h"

/* So that a flood from the host cannot stretch a tick. */
#define MAX_BYTES_PER_TICK 32

static Kit kit;
static Terminal terminal;

static void serve_infrared(void)
{
    uint8_t byte;
    while (infrared_read(&byte)) {
        link_hear(&kit.link, &kit.game, byte);
    }
    link_tick(&kit.link, &kit.game);
    if (infrared_can_write() && link_take_byte(&kit.link, &byte)) infrared_write(byte);
}

/* Returns whether a command was run. */
static bool hear_host(void)
{
    char byte;
    for (uint8_t i = 0; i < MAX_BYTES_PER_TICK && terminal_can_hear(&terminal); i++) {
        if (!usb_read(&byte)) break;
        terminal_hear(&terminal, &kit, byte);
        if (!terminal_can_hear(&terminal)) return true;
    }
    return false;
}

static void tell_host(void)
{
    if (!usb_can_send()) return;
    char packet[TERMINAL_MAX_PACKET];
    uint8_t length = terminal_fill_packet(&terminal, &kit, packet);
    if (length > 0) usb_send(packet, length);
}

static void serve_usb(void)
{
    usb_poll();
    terminal_tick(&terminal);
    if (usb_take_hang_up()) terminal_hang_up(&terminal, &kit);
    /* Running a command and answering it would not both fit in one tick. */
    if (!hear_host()) tell_host();

    if (terminal_wants_bootloader(&terminal)) {
        usb_stop();
        scan_stop();
        system_enter_bootloader();
    }
}

int main(void)
{
    system_init();
    kit_init(&kit, system_seed());
    /* Holding the button is how a reset avoids the bootloader. It should not place a ship. */
    if (system_was_reset_by_hand()) keys_assume_held(&kit.keys, KEY_BUTTON);
    infrared_init();
    usb_init();
    scan_start(&kit.picture);
    sei();

    for (;;) {
        if (scan_take_tick()) {
            /* Infrared first, because the link tells an echo from an answer by its tick. */
            serve_infrared();
            kit_tick(&kit, scan_contacts());
            serve_usb();
        }
        if (usb_is_urgent()) {
            usb_poll();
        } else {
            scan_sleep();
        }
    }
}
