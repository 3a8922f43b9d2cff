#include "store/envelope.h"

#include <string.h>

enum { KIND_SIZE = 4, VERSION_SIZE = 2, CHECKSUM_SIZE = 4 };

/* The CRC-32 of zip and PNG. With no table, as stored data is small and flash is not free. */
static uint32_t checksum(const uint8_t *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

Packer pack_begin(Format format, uint8_t *bytes)
{
    memcpy(bytes, format.kind, KIND_SIZE);
    Packer packer = {bytes, KIND_SIZE};
    pack_number(&packer, format.version, VERSION_SIZE);
    return packer;
}

void pack_number(Packer *packer, uint32_t number, int size)
{
    for (int i = 0; i < size; i++)
        packer->bytes[packer->size++] = (uint8_t)(number >> 8 * i);
}

void pack_letters(Packer *packer, const char *letters, int count)
{
    for (int i = 0; i < count; i++)
        pack_number(packer, *letters ? (uint8_t)*letters++ : 0, 1);
}

size_t pack_end(Packer *packer)
{
    pack_number(packer, checksum(packer->bytes, packer->size), CHECKSUM_SIZE);
    return packer->size;
}

StoreResult unpack_begin(Unpacker *unpacker, Format format, const uint8_t *bytes, size_t size)
{
    if (size >= KIND_SIZE && memcmp(bytes, format.kind, KIND_SIZE) != 0)
        return STORE_OTHER_KIND;
    if (size < ENVELOPE_SIZE)
        return STORE_DAMAGED;
    size_t checked = size - CHECKSUM_SIZE;
    Unpacker tail = {.bytes = bytes + checked, .left = CHECKSUM_SIZE};
    if (unpack_number(&tail, CHECKSUM_SIZE) != checksum(bytes, checked))
        return STORE_DAMAGED;

    *unpacker = (Unpacker){.bytes = bytes + KIND_SIZE, .left = checked - KIND_SIZE};
    uint16_t version = (uint16_t)unpack_number(unpacker, VERSION_SIZE);
    unpacker->version = version;
    return version > format.version ? STORE_NEWER : version == 0 ? STORE_DAMAGED : STORE_OK;
}

uint32_t unpack_number(Unpacker *unpacker, int size)
{
    if (unpacker->left < (size_t)size) {
        unpacker->overrun = true;
        return 0;
    }
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number |= (uint32_t)*unpacker->bytes++ << 8 * i;
    unpacker->left -= size;
    return number;
}

void unpack_letters(Unpacker *unpacker, char *letters, int count)
{
    for (int i = 0; i < count; i++)
        letters[i] = (char)unpack_number(unpacker, 1);
    letters[count] = '\0';
}

bool unpack_end(const Unpacker *unpacker)
{
    return unpacker->left == 0 && !unpacker->overrun;
}
