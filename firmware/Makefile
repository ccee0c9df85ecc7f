# Firmware for the UCFK4 funkit. See docs/internals/firmware.md.

# WARNING: 1209:0001 is pid.codes' test ID. It is not unique, and is for private testing only:
# a device that is given away, sold or manufactured must have an ID of its own.
USB_VID ?= 0x1209
USB_PID ?= 0x0001

MCU := atmega32u2
BUILD ?= build
SHIPPED := ../resources/firmware
IMAGES := battleships.hex agent.hex

LOGIC := kit.c $(sort $(wildcard game/*.c link/*.c serial/*.c ui/*.c))
DRIVERS := main.c $(sort $(wildcard board/*.c usb/*.c))
AGENT := $(sort $(wildcard agent/*.c)) board/system.c usb/descriptors.c usb/endpoints.c
AGENT_ASSEMBLY := $(sort $(wildcard agent/*.S))
HEADERS := $(wildcard *.h */*.h)
NATIVE_SUPPORT := $(wildcard testing/*.c)

COMMON_FLAGS := -std=gnu11 -I. -fshort-enums -Werror -Wall -Wextra -Wshadow -Wundef \
	-Wstrict-prototypes -Wmissing-prototypes -Wvla
DEFINES := -DF_CPU=8000000UL -DUSB_VID=$(USB_VID) -DUSB_PID=$(USB_PID)
AVR_FLAGS := $(COMMON_FLAGS) $(DEFINES) -mmcu=$(MCU) -Os -flto -mrelax -ffunction-sections \
	-fdata-sections -Wl,--gc-sections
# With this optimisation, avr-gcc 5.4 can read a __flash table from RAM.
AVR_FLAGS += -fno-ivopts
# The link fails if the image would reach the bootloader.
GAME_FLAGS := -Wl,--defsym=__TEXT_REGION_LENGTH__=28672
AGENT_FLAGS := -DMIRROR_AGENT -nostartfiles -T agent/agent.ld
# Each of these makes the agent smaller, or its stack shallower.
AGENT_FLAGS += -fno-jump-tables -fno-move-loop-invariants -fno-tree-loop-optimize \
	-fno-inline-small-functions -fno-ipa-cp -fno-tree-pre --param max-completely-peel-times=0
CPPCHECK := cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
	--inline-suppr --std=c11 --platform=avr8 --library=avr -I. $(DEFINES)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: all program install check-image lint format clean FORCE
.DELETE_ON_ERROR:

all: $(addprefix $(BUILD)/,$(IMAGES))

$(BUILD)/battleships.elf: $(LOGIC) $(DRIVERS) $(HEADERS) $(BUILD)/flags
	avr-gcc $(AVR_FLAGS) $(GAME_FLAGS) -o $@ $(LOGIC) $(DRIVERS)
	avr-size $@

$(BUILD)/agent.elf: $(AGENT) $(AGENT_ASSEMBLY) agent/agent.ld $(HEADERS) $(BUILD)/flags
	avr-gcc $(AVR_FLAGS) $(AGENT_FLAGS) -o $@ $(AGENT_ASSEMBLY) $(AGENT)
	avr-size $@

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# Rewritten only when the flags change, so that a new USB ID rebuilds the image.
$(BUILD)/flags: FORCE
	@mkdir -p $(BUILD)
	@echo '$(AVR_FLAGS)' | cmp -s - $@ || echo '$(AVR_FLAGS)' > $@

program: $(BUILD)/battleships.hex
	dfu-programmer $(MCU) erase
	dfu-programmer $(MCU) flash $<
	dfu-programmer $(MCU) start

install: all
	mkdir -p $(SHIPPED)
	cp $(addprefix $(BUILD)/,$(IMAGES)) $(SHIPPED)

check-image: all
	@for image in $(IMAGES); do cmp $(BUILD)/$$image $(SHIPPED)/$$image || \
		{ echo "The shipped $$image is stale: run make install." >&2; exit 1; }; done

# The hardware-free logic, compiled for this computer.
$(BUILD)/native-tests: $(wildcard tests/*.c) $(NATIVE_SUPPORT) $(LOGIC) $(HEADERS)
	@mkdir -p $(BUILD)
	$(CC) $(COMMON_FLAGS) -O1 -g $(SANITIZERS) -o $@ $(filter %.c,$^)

$(BUILD)/simulate: $(wildcard simulation/*.c) $(NATIVE_SUPPORT) $(LOGIC) $(HEADERS)
	@mkdir -p $(BUILD)
	$(CC) $(COMMON_FLAGS) -O2 -flto -o $@ $(filter %.c,$^)

lint:
	$(CPPCHECK) $(LOGIC) $(DRIVERS)
	$(CPPCHECK) -DMIRROR_AGENT $(AGENT)
	clang-format --dry-run --Werror $(wildcard *.[ch] */*.[ch])

format:
	clang-format -i $(wildcard *.[ch] */*.[ch])

clean:
	rm -rf $(BUILD)
