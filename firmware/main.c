#include <avr/interrupt.h>

#include "board/infrared.h"
#include "board/scan.h"
#include "board/system.h"
#include "kit.h"

static Kit kit;

static void serve_infrared(void)
{
    uint8_t byte;
    while (infrared_read(&byte)) {
        link_hear(&kit.link, &kit.game, byte);
    }
    link_tick(&kit.link, &kit.game);
    if (infrared_can_write() && link_take_byte(&kit.link, &byte)) infrared_write(byte);
}

int main(void)
{
    system_init();
    kit_init(&kit, system_seed());
    infrared_init();
    scan_start(&kit.picture);
    sei();

    for (;;) {
        if (scan_take_tick()) {
            serve_infrared();
            kit_tick(&kit, scan_contacts());
        }
        scan_sleep();
    }
}
