/* What surrounds all stored data, in every version: four letters that name its kind, a 16-bit
 * version, the body, and a CRC-32 of all that. Numbers are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ENVELOPE_HEAD_SIZE = 4 + 2, ENVELOPE_SIZE = ENVELOPE_HEAD_SIZE + 4 };

/* Never overwrite what is not STORE_OK: the user, or a later release, may yet read it. */
typedef enum { STORE_OK, STORE_OTHER_KIND, STORE_DAMAGED, STORE_NEWER } StoreResult;

typedef struct {
    const char *kind;
    uint16_t version; /* The one that this release writes */
} Format;

/* The caller provides room for all that is written. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} Packer;

Packer pack_begin(Format format, uint8_t *bytes);
void pack_number(Packer *packer, uint32_t number, int size);
/* A shorter string is padded with zeros. */
void pack_letters(Packer *packer, const char *letters, int count);
size_t pack_end(Packer *packer);

/* Past the end it gives zeros, and `overrun` is set. */
typedef struct {
    const uint8_t *bytes;
    size_t left;
    uint16_t version;
    bool overrun;
} Unpacker;

StoreResult unpack_begin(Unpacker *unpacker, Format format, const uint8_t *bytes, size_t size);
uint32_t unpack_number(Unpacker *unpacker, int size);
/* Writes a terminating zero after them. */
void unpack_letters(Unpacker *unpacker, char *letters, int count);

/* Whether the body was read exactly to its end. */
bool unpack_end(const Unpacker *unpacker);

#ifdef __cplusplus
}
#endif
