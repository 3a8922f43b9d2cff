#include "relay/tilt.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>

#define PREFIX "camber/"
#define SUFFIX "/tilt"
#define ORIGINAL_TOPIC "/skateboard/update"
#define ORIGINAL_NAME "skateboard"

char *const tilt_topics[TILT_TOPIC_COUNT] = {PREFIX "+" SUFFIX, ORIGINAL_TOPIC};

bool tilt_board_of(const char *topic, BoardName *name)
{
    if (strcmp(topic, ORIGINAL_TOPIC) == 0)
        return board_name_parse(ORIGINAL_NAME, strlen(ORIGINAL_NAME), name);
    if (strncmp(topic, PREFIX, strlen(PREFIX)) != 0)
        return false;
    const char *start = topic + strlen(PREFIX);
    size_t length = strcspn(start, "/");
    return strcmp(start + length, SUFFIX) == 0 && board_name_parse(start, length, name);
}

/* NaN if it is absent or no number. */
static double number_at(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

/* Its low 32 bits, or 0 if it is absent or no count. */
static uint32_t count_at(const cJSON *object, const char *key)
{
    double count = number_at(object, key);
    return count >= 0 && count < 0x1p64 ? (uint32_t)(uint64_t)count : 0;
}

static bool take_angle(double degrees, int32_t *angle)
{
    bool is_angle = fabs(degrees) <= 180;
    *angle = is_angle ? (int32_t)lround(degrees * WIRE_DEGREE) : 0;
    return is_angle;
}

/* A zero byte counts too, since boards written in C often send their string's end. */
static bool is_blank(const char *text, const char *end)
{
    while (text < end && strchr(" \t\r\n", *text))
        text++;
    return text == end;
}

const char *tilt_parse(const char *payload, size_t length, WireSample *sample)
{
    if (length > TILT_PAYLOAD_MAX)
        return "it is longer than 4096 bytes";
    const char *end = NULL, *fault = NULL;
    cJSON *json = cJSON_ParseWithLengthOpts(payload, length, &end, false);
    if (!cJSON_IsObject(json) || !is_blank(end, payload + length)) {
        fault = "it is not a JSON object";
    } else if (!take_angle(number_at(json, "rotation"), &sample->rotation)) {
        fault = "its \"rotation\" is not a number from -180 to 180";
    } else {
        take_angle(number_at(json, "pitch"), &sample->pitch);
        sample->sequence = count_at(json, "sequence");
        sample->time_ms = count_at(json, "time_ms");
    }
    cJSON_Delete(json);
    return fault;
}
