#include "strict.h"

#include <string.h>

#include <sim_io.h>

#include "chip.h"

enum {
    ENDPOINTS = 5,
    FIRST_DOUBLE_BANKED = 3,
    ENDPOINT_MEMORY = 176,

    CLKPCE = 0x80,
    CLKPCE_CYCLES = 4,
    REGDIS = 0x01,
    PLL_SETTINGS = 0x1E,
    PLL_ON_FOR_8_MHZ = 0x02,
    USBE = 0x80,
    FRZCLK = 0x20,
    ADDEN = 0x80,
    EPEN = 0x01,
    ALLOC = 0x02,
    EPBK = 0x0C,
};

/* The CKDIV8 fuse is programmed. */
static unsigned clock_divisor = 8;
static avr_cycle_count_t clock_unlocked_until;

static uint8_t address_register;

static struct {
    unsigned bytes;
    unsigned turn;
} allocations[ENDPOINTS];
static unsigned allocation_turns;

static unsigned bank_size(uint8_t uecfg1x)
{
    return 8u << (uecfg1x >> 4 & 7);
}

static void on_clkpr(avr_t *avr, avr_io_addr_t reg, uint8_t value, void *param)
{
    (void)param;
    if (value == CLKPCE) {
        clock_unlocked_until = avr->cycle + CLKPCE_CYCLES;
    } else if (avr->cycle <= clock_unlocked_until) {
        clock_divisor = 1u << (value & 0x0F);
        avr->data[reg] = value;
    }
}

static void on_udaddr(avr_t *avr, avr_io_addr_t reg, uint8_t value, void *param)
{
    (void)avr;
    (void)reg;
    (void)param;
    REQUIRE(!(value & ADDEN) || (value | ADDEN) == (address_register | ADDEN),
            "the address and ADDEN were written together");
    address_register = value;
}

static void on_uecfg1x(avr_t *avr, avr_io_addr_t reg, uint8_t value, void *param)
{
    (void)reg;
    (void)param;
    uint8_t endpoint = avr->data[UENUM];
    unsigned banks = value & EPBK ? 2 : 1;
    REQUIRE(bank_size(value) <= 64, "endpoint %d is larger than 64 bytes", endpoint);
    REQUIRE(banks == 1 || endpoint >= FIRST_DOUBLE_BANKED, "endpoint %d cannot have two banks",
            endpoint);
    allocations[endpoint].bytes = value & ALLOC ? banks * bank_size(value) : 0;
    allocations[endpoint].turn = ++allocation_turns;
}

void strict_watch(void)
{
    avr_register_io_write(chip, CLKPR, on_clkpr, NULL);
    avr_register_io_write(chip, UDADDR, on_udaddr, NULL);
    avr_register_io_write(chip, UECFG1X, on_uecfg1x, NULL);
}

void strict_bus_reset(void)
{
    chip->data[UDADDR] = address_register = 0;
    chip_write_endpoint(0, UECONX, 0);
    memset(allocations, 0, sizeof allocations);
}

static void require_sound_memory(void)
{
    unsigned total = 0;
    unsigned last_turn = 0;
    for (int endpoint = 0; endpoint < ENDPOINTS; endpoint++) {
        if (allocations[endpoint].bytes == 0) continue;
        REQUIRE(allocations[endpoint].turn > last_turn,
                "endpoint %d was allocated before a lower one, so their memory overlaps", endpoint);
        last_turn = allocations[endpoint].turn;
        total += allocations[endpoint].bytes;
    }
    REQUIRE(total <= ENDPOINT_MEMORY, "the endpoints take %u bytes of %d", total, ENDPOINT_MEMORY);
}

void strict_require_listening(uint8_t address)
{
    const uint8_t *reg = chip->data;
    REQUIRE(clock_divisor == 1, "the CPU clock is still divided by %u", clock_divisor);
    REQUIRE(!(reg[REGCR] & REGDIS), "the USB regulator is off");
    REQUIRE((reg[PLLCSR] & PLL_SETTINGS) == PLL_ON_FOR_8_MHZ,
            "the PLL is not running from the 8 MHz crystal (PLLCSR is 0x%02x)", reg[PLLCSR]);
    REQUIRE(reg[USBCON] & USBE, "the USB controller is off");
    REQUIRE(!(reg[USBCON] & FRZCLK), "the USB clock is frozen");
    REQUIRE(chip_attached(), "the kit detached during a transfer");
    uint8_t listening = reg[UDADDR] & ADDEN ? reg[UDADDR] & ~ADDEN : 0;
    REQUIRE(listening == address, "the kit listens at address %d, and the host calls %d", listening,
            address);
    require_sound_memory();
}

void strict_require_endpoint(uint8_t endpoint_address, uint8_t type, unsigned size)
{
    uint8_t endpoint = endpoint_address & 0x0F;
    REQUIRE(endpoint < ENDPOINTS, "the chip has no endpoint %d", endpoint);
    REQUIRE(allocations[endpoint].bytes > 0 && chip_read_endpoint(endpoint, UECONX) & EPEN,
            "endpoint %d is not set up", endpoint);
    REQUIRE(chip_read_endpoint(endpoint, UECFG0X) == (type << 6 | endpoint_address >> 7),
            "endpoint %d differs from its descriptor in type or direction", endpoint);
    REQUIRE(bank_size(chip_read_endpoint(endpoint, UECFG1X)) == size,
            "endpoint %d differs from its descriptor in size", endpoint);
}
