/* Takes the place of libusb, so that the real dfu-programmer meets a model of Atmel's bootloader
 * and can reach no real device. The model follows dfu-programmer's source, not a board.
 *
 * Each board is a file in the folder that BOARDS names, and the file's name is its USB address. */
#include <fcntl.h>
#include <libusb-1.0/libusb.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { FLASH_BYTES = 0x7000, EEPROM_BYTES = 1024, ADDRESSES = 16, BLOCK_HEADER_BYTES = 32 };
enum { DFU_DNLOAD = 1, DFU_UPLOAD = 2, DFU_GETSTATUS = 3 };
enum { STATUS_OK = 0, STATUS_LOCKED = 3, STATUS_BAD_ADDRESS = 8 };
enum { STATE_IDLE = 2, STATE_ERROR = 10 };
enum { WRITE = 1, READ = 3, EXECUTE = 4, IDENTIFY = 5, SELECT_PAGE = 6 };

/* bootloader-model.ts has the same list of faults, and the same layout of a board. */
enum { NO_FAULT, FORBIDDEN, UNPLUGS_MID_WRITE, CRASHES_MID_WRITE, DROPS_A_BIT };

typedef struct {
    uint8_t flash[FLASH_BYTES], eeprom[EEPROM_BYTES];
    uint8_t on_bus, unlocked, started, fault;
} Board;

struct libusb_device {
    uint8_t address;
    Board *board; /* Null for the hub, which stands for the computer's other devices. */
};

static libusb_device devices[ADDRESSES];
static uint8_t reply[1024];
static int reply_length, status, start_asked;

static Board *board_of(libusb_device_handle *handle)
{
    return ((libusb_device *)handle)->board;
}

int libusb_init(libusb_context **context)
{
    const char *folder = getenv("BOARDS");
    if (!folder) return LIBUSB_ERROR_OTHER;
    for (uint8_t address = 1; address < ADDRESSES; address++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%d", folder, address);
        int file = open(path, O_RDWR);
        devices[address].address = address;
        if (file < 0) continue;
        devices[address].board =
            mmap(0, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    }
    *context = (libusb_context *)devices;
    return 0;
}

ssize_t libusb_get_device_list(libusb_context *context, libusb_device ***list)
{
    static libusb_device *found[ADDRESSES + 1];
    ssize_t count = 0;
    found[count++] = &devices[0];
    for (libusb_device *device = devices; device < devices + ADDRESSES; device++) {
        if (device->board && device->board->on_bus) found[count++] = device;
    }
    found[count] = NULL;
    *list = found;
    return count;
}

int libusb_get_device_descriptor(libusb_device *device, struct libusb_device_descriptor *out)
{
    *out = (struct libusb_device_descriptor){
        .idVendor = device->board ? 0x03EB : 0x1D6B,
        .idProduct = device->board ? 0x2FF0 : 0x0002,
        .bMaxPacketSize0 = 32,
        .bNumConfigurations = 1,
    };
    return 0;
}

int libusb_get_config_descriptor(libusb_device *device, uint8_t index,
                                 struct libusb_config_descriptor **out)
{
    static const struct libusb_interface_descriptor setting = {.bInterfaceNumber = 0};
    static const struct libusb_interface interface = {&setting, 1};
    static struct libusb_config_descriptor config = {.bNumInterfaces = 1, .interface = &interface};
    *out = &config;
    return 0;
}

static int stall(int reason)
{
    status = reason;
    return LIBUSB_ERROR_PIPE;
}

static void write_flash(Board *board, int from, const uint8_t *bytes, int count)
{
    if (board->fault == UNPLUGS_MID_WRITE && from > 0) board->on_bus = 0;
    if (board->fault == CRASHES_MID_WRITE && from > 0) raise(SIGSEGV);
    if (board->on_bus) memcpy(board->flash + from, bytes, count);
    if (board->fault == DROPS_A_BIT) board->flash[from] ^= 1;
}

/* The bootloader is locked at every entry, until the flash has been erased. */
static int access_memory(Board *board, const uint8_t *command, int length)
{
    int is_eeprom = command[1] == (command[0] == WRITE ? 1 : 2);
    int from = command[2] << 8 | command[3], to = command[4] << 8 | command[5];
    int count = to - from + 1;
    if (!board->unlocked) return stall(STATUS_LOCKED);
    if (to >= (is_eeprom ? EEPROM_BYTES : FLASH_BYTES)) return stall(STATUS_BAD_ADDRESS);

    const uint8_t *bytes = command + BLOCK_HEADER_BYTES;
    int is_blank_check = command[0] == READ && command[1] == 1;
    if (command[0] == WRITE && is_eeprom) {
        memcpy(board->eeprom + from, bytes, count);
    } else if (command[0] == WRITE) {
        write_flash(board, from, bytes, count);
    } else if (!is_blank_check) {
        memcpy(reply, (is_eeprom ? board->eeprom : board->flash) + from, count);
        reply_length = count;
    }
    return length;
}

static int download(Board *board, const uint8_t *command, int length)
{
    if (length == 0) {
        board->started = start_asked;
        board->on_bus = !start_asked;
    } else if (command[0] == EXECUTE && command[1] == 0) {
        memset(board->flash, 0xFF, FLASH_BYTES);
        board->unlocked = 1;
    } else if (command[0] == EXECUTE) {
        start_asked = 1;
    } else if (command[0] == IDENTIFY) {
        reply[0] = 0x10;
        reply_length = 1;
    } else if (command[0] != SELECT_PAGE) {
        return access_memory(board, command, length);
    }
    return length;
}

int libusb_control_transfer(libusb_device_handle *handle, uint8_t type, uint8_t request,
                            uint16_t value, uint16_t index, uint8_t *data, uint16_t length,
                            unsigned timeout)
{
    if (!board_of(handle)->on_bus) return LIBUSB_ERROR_NO_DEVICE;
    if (request == DFU_DNLOAD) return download(board_of(handle), data, length);
    if (request == DFU_UPLOAD) {
        int count = length < reply_length ? length : reply_length;
        memcpy(data, reply, count);
        return count;
    }
    if (request == DFU_GETSTATUS) {
        memcpy(data, (uint8_t[6]){status, 0, 0, 0, status ? STATE_ERROR : STATE_IDLE, 0}, 6);
        return 6;
    }
    /* The other requests that dfu-programmer makes, to abort or clear an error, carry no data. */
    status = STATUS_OK;
    return 0;
}

int libusb_open(libusb_device *device, libusb_device_handle **handle)
{
    if (device->board->fault == FORBIDDEN) return LIBUSB_ERROR_ACCESS;
    *handle = (libusb_device_handle *)device;
    return 0;
}

int libusb_release_interface(libusb_device_handle *handle, int interface)
{
    return board_of(handle)->on_bus ? 0 : LIBUSB_ERROR_NO_DEVICE;
}

uint8_t libusb_get_device_address(libusb_device *device)
{
    return device->address;
}

// clang-format off
uint8_t libusb_get_bus_number(libusb_device *device) { return 1; }
int libusb_set_configuration(libusb_device_handle *handle, int configuration) { return 0; }
int libusb_claim_interface(libusb_device_handle *handle, int interface) { return 0; }
int libusb_reset_device(libusb_device_handle *handle) { return 0; }
void libusb_close(libusb_device_handle *handle) {}
void libusb_exit(libusb_context *context) {}
void libusb_set_debug(libusb_context *context, int level) {}
void libusb_free_device_list(libusb_device **list, int unref) {}
void libusb_free_config_descriptor(struct libusb_config_descriptor *config) {}
// clang-format on
