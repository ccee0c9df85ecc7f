/* A funkit's ATmega32U2 on simavr, with nobody touching its keys. */
#ifndef CHIP_H
#define CHIP_H

#include <err.h>
#include <stdbool.h>
#include <stdint.h>

#include <sim_avr.h>

/* Ends the run with a sentence about what the firmware did wrong. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : errx(1, __VA_ARGS__))

enum {
    CLKPR = 0x61,
    REGCR = 0x63,
    PLLCSR = 0x49,
    USBCON = 0xD8,
    UDCON = 0xE0,
    UDADDR = 0xE3,
    UEINTX = 0xE8,
    UENUM = 0xE9,
    UECONX = 0xEB,
    UECFG0X = 0xEC,
    UECFG1X = 0xED,
};

extern avr_t *chip;

void chip_load(const char *hex_path);

/* Exits, as a kit leaves the bus, if the firmware enters the bootloader. */
void chip_run_us(uint32_t microseconds);

uint64_t chip_now_us(void);
bool chip_attached(void);

/* Reach one endpoint's registers behind the firmware's back. */
uint8_t chip_read_endpoint(uint8_t endpoint, avr_io_addr_t reg);
void chip_write_endpoint(uint8_t endpoint, avr_io_addr_t reg, uint8_t value);

#endif
