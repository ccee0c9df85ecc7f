/* Usage: simavr-speed IMAGE.bin CYCLES. Prints the CPU milliseconds that simavr takes to run them. */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
    FILE *image = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!image)
        return 1;

    /* simavr has no ATmega32U2. The AT90USB162 is the same chip with less memory. */
    avr_t *avr = avr_make_mcu_by_name("at90usb162");
    avr->ramend = 0x4ff;
    avr->flashend = 0x7fff;
    avr_init(avr);
    avr->frequency = 8000000;
    avr->codeend = fread(avr->flash, 1, avr->flashend + 1, image);

    /* By default it sleeps whenever the USART is polled, which would not be a fair race. */
    uint32_t no_flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('1'), &no_flags);

    avr_cycle_count_t cycles = strtoull(argv[2], NULL, 10);
    clock_t start = clock();
    while (avr->cycle < cycles)
        if (avr_run(avr) != cpu_Running)
            return 1;
    printf("%f\n", 1000.0 * (clock() - start) / CLOCKS_PER_SEC);
    return 0;
}
