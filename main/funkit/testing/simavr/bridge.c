/*
 * Usage: bridge IMAGE.hex LINK
 *
 * Runs a firmware image at about real time, with its USB serial port on a pty that LINK points to.
 * Prints "ready VENDOR:PRODUCT SERIAL-NUMBER" once it has enumerated, and runs until standard input
 * closes, so that it cannot outlive the test that started it.
 */
#define _GNU_SOURCE

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "bus.h"
#include "cdc.h"
#include "chip.h"
#include "strict.h"

enum {
    SLICE_US = 2000,
    POLL_US = 250,
    /* Time lost to a busy computer is written off beyond this, not raced through. */
    MAX_LAG_US = 50000,
    BOOTLOADER_LIMIT_US = 3000000,
};

typedef struct {
    uint8_t bytes[BUS_MAX_PACKET];
    int length;
} packet_t;

static cdc_port_t port;
static int pty;

/* Each holds one packet until the far side takes it, so neither side can flood the other. */
static packet_t to_kit;
static packet_t to_host;

static void open_pty(const char *link)
{
    pty = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (pty < 0 || grantpt(pty) != 0 || unlockpt(pty) != 0) err(1, "cannot make a pty");
    /* A pty that has been opened once reports a hang-up whenever nobody holds it: our DTR. */
    close(open(ptsname(pty), O_RDWR | O_NOCTTY));
    unlink(link);
    if (symlink(ptsname(pty), link) != 0) err(1, "cannot make %s", link);
}

static void carry_to_kit(void)
{
    if (to_kit.length == 0) return;
    int result = bus_out(port.out_endpoint, to_kit.bytes, to_kit.length);
    REQUIRE(result != BUS_STALL, "the data OUT endpoint stalled");
    if (result != BUS_NAK) to_kit.length = 0;
}

static void carry_to_host(void)
{
    if (to_host.length == 0) {
        int result = bus_in(port.in_endpoint, to_host.bytes);
        REQUIRE(result != BUS_STALL, "the data IN endpoint stalled");
        if (result <= 0) return;
        to_host.length = result;
    }
    ssize_t written = write(pty, to_host.bytes, to_host.length);
    if (written > 0) {
        to_host.length -= written;
        memmove(to_host.bytes, to_host.bytes + written, to_host.length);
    }
}

static void run_slice(bool port_open)
{
    if (port_open && to_kit.length == 0) {
        ssize_t length = read(pty, to_kit.bytes, port.out_size);
        to_kit.length = length > 0 ? length : 0;
    }
    for (int elapsed = 0; elapsed < SLICE_US && chip_attached(); elapsed += POLL_US) {
        /* As on Linux, nothing is read from a port that is closed. */
        if (port_open) {
            carry_to_kit();
            carry_to_host();
        }
        chip_run_us(POLL_US);
    }
}

static void keep_real_time(void)
{
    static int64_t epoch_us;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    int64_t now_us = (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
    int64_t lead_us = epoch_us + (int64_t)chip_now_us() - now_us;
    if (epoch_us == 0 || lead_us < -MAX_LAG_US)
        epoch_us -= lead_us;
    else if (lead_us > 0)
        usleep(lead_us);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3, "usage: bridge IMAGE.hex LINK");
    setlinebuf(stdout);
    chip_load(argv[1]);
    strict_watch();
    port = cdc_enumerate();
    open_pty(argv[2]);
    printf("ready %04x:%04x %s\n", port.vendor, port.product, port.serial_number);

    for (bool port_open = false; chip_attached(); keep_real_time()) {
        struct pollfd watched[] = {{.fd = pty}, {.fd = STDIN_FILENO}};
        poll(watched, 2, 0);
        if (watched[1].revents & POLLHUP) return 0;
        bool held = !(watched[0].revents & POLLHUP);
        if (held != port_open) {
            port_open = held;
            to_kit.length = to_host.length = 0;
            cdc_set_dtr(&port, port_open);
        }
        run_slice(port_open);
    }

    /* Closing a pty discards what has not been read from it, such as a last reply. */
    usleep(MAX_LAG_US);
    close(pty);
    chip_run_us(BOOTLOADER_LIMIT_US);
    errx(1, "the kit left the bus, but not for the bootloader");
}
