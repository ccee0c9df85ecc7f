#include "board/system.h"

#include <avr/boot.h>
#include <avr/interrupt.h>
#include <avr/power.h>
#include <avr/wdt.h>
#include <util/atomic.h>
#include <util/crc16.h>

#define SERIAL_ROW_OFFSET 0x0e
#define BOOTLOADER_KEY 0xb007d0f0UL

/* Survives a watchdog reset. */
static volatile uint32_t bootloader_request __attribute__((section(".noinit")));

static bool reset_by_hand;

void system_init(void)
{
    bool wants_bootloader = bit_is_set(MCUSR, WDRF) && bootloader_request == BOOTLOADER_KEY;
    bootloader_request = 0;
    reset_by_hand = bit_is_set(MCUSR, EXTRF);

    /* The watchdog cannot be stopped while its reset flag is set. */
    MCUSR = 0;
    wdt_disable();

    /* Every peripheral is still as the reset left it, which is what the bootloader expects. */
    if (wants_bootloader) __asm__ volatile("jmp 0x7000");

    clock_prescale_set(clock_div_1);
}

bool system_was_reset_by_hand(void)
{
    return reset_by_hand;
}

uint8_t system_serial_byte(uint8_t index)
{
    uint8_t byte = 0;
    /* The read must follow its enabling write within three cycles. */
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE)
    {
        byte = boot_signature_byte_get(SERIAL_ROW_OFFSET + index);
    }
    return byte;
}

uint16_t system_seed(void)
{
    uint16_t seed = 0;
    for (uint8_t i = 0; i < SYSTEM_SERIAL_BYTES; i++) {
        seed = _crc16_update(seed, system_serial_byte(i));
    }
    return seed;
}

void system_enter_bootloader(void)
{
    cli();
    bootloader_request = BOOTLOADER_KEY;
    /* The wait also gives the host time to see that we have left the bus. */
    wdt_enable(WDTO_250MS);
    for (;;) {
    }
}
