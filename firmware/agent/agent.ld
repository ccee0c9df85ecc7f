/* The agent lies just below the bootloader, and keeps its variables at the top of RAM. */
MEMORY
{
    flash (rx) : ORIGIN = 0x7000 - 2560, LENGTH = 2560
    ram (rw) : ORIGIN = 0x800500 - 24, LENGTH = 24
}

ENTRY(agent_header)

/* agent_start clears the variables, since there is no start-up code to do it. */
__do_clear_bss = 0;

SECTIONS
{
    .text : { KEEP(*(.header)) *(.progmem*) . = ALIGN(2); *(.text*) } > flash
    .bss (NOLOAD) : { agent_ram = .; *(.bss*) *(COMMON) agent_ram_end = .; } > ram
    .data : { *(.data*) *(.rodata*) *(.noinit*) } > ram
}

ASSERT(SIZEOF(.data) == 0, "every variable of the agent must start at zero")
