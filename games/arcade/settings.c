#include "arcade/settings.h"

#include "base/maths.h"
#include "common/play.h"
#include "tilt/steer.h"

static const Format format = {"CMBS", 1};

const Settings settings_default = {
    .volume = 7,
    .difficulty = DIFFICULTY_EASY,
    .tilt_range_degrees = (uint8_t)TILT_DEFAULT_RANGE_DEG,
    .tilt_dead_zone_tenths = (uint8_t)(TILT_DEFAULT_DEAD_ZONE_DEG * 10),
    .bus = BUS_CHOICE_AUTO,
    .initials = "AAA",
};

void initials_tidy(char initials[INITIALS_LENGTH + 1])
{
    bool ended = false;
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        ended |= !initials[i];
        if (ended || initials[i] < ' ' || initials[i] > '~')
            initials[i] = ' ';
    }
    initials[INITIALS_LENGTH] = '\0';
}

size_t settings_encode(const Settings *settings, uint8_t bytes[SETTINGS_ENCODED_SIZE])
{
    Packer packer = pack_begin(format, bytes);
    pack_number(&packer, settings->volume, 1);
    pack_number(&packer, settings->mute, 1);
    pack_number(&packer, settings->difficulty, 1);
    pack_number(&packer, settings->tilt_range_degrees, 1);
    pack_number(&packer, settings->tilt_dead_zone_tenths, 1);
    pack_number(&packer, settings->tilt_inverted, 1);
    pack_number(&packer, settings->bus, 1);
    pack_letters(&packer, settings->initials, INITIALS_LENGTH);
    return pack_end(&packer);
}

static uint8_t unpack_within(Unpacker *unpacker, int least, int most)
{
    return (uint8_t)clamp_int((int)unpack_number(unpacker, 1), least, most);
}

StoreResult settings_decode(Settings *settings, const uint8_t *bytes, size_t size)
{
    Unpacker body;
    StoreResult result = unpack_begin(&body, format, bytes, size);
    if (result != STORE_OK)
        return result;
    Settings read;
    read.volume = unpack_within(&body, 0, VOLUME_MAX);
    read.mute = unpack_number(&body, 1);
    read.difficulty = unpack_within(&body, 0, DIFFICULTY_COUNT - 1);
    read.tilt_range_degrees = unpack_within(&body, TILT_RANGE_MIN_DEGREES, TILT_RANGE_MAX_DEGREES);
    read.tilt_dead_zone_tenths = unpack_within(&body, 0, TILT_DEAD_ZONE_MAX_TENTHS);
    read.tilt_inverted = unpack_number(&body, 1);
    read.bus = unpack_within(&body, 0, BUS_CHOICE_COUNT - 1);
    unpack_letters(&body, read.initials, INITIALS_LENGTH);
    initials_tidy(read.initials);
    if (!unpack_end(&body))
        return STORE_DAMAGED;
    *settings = read;
    return STORE_OK;
}
