#include "tilt/message.h"

#include "base/maths.h"
#include "base/short_string.h"

static void add(TiltMessage *message, const char *text, uint32_t number, int digits)
{
    ShortString part = {0};
    short_string_add(&part, text);
    short_string_add_number(&part, number, digits);
    for (int i = 0; i < part.length; i++)
        message->text[message->length++] = part.text[i];
}

TiltMessage tilt_message(float degrees, uint32_t sequence, uint32_t time_ms)
{
    uint32_t hundredths = (uint32_t)round_to_int(clamp_float(abs_float(degrees), 0, 180) * 100);
    TiltMessage message = {0};
    add(&message,
        degrees < 0 && hundredths > 0 ? "{\"rotation\":-" : "{\"rotation\":", hundredths / 100, 1);
    add(&message, ".", hundredths % 100, 2);
    add(&message, ",\"sequence\":", sequence, 1);
    add(&message, ",\"time_ms\":", time_ms, 1);
    message.text[message.length++] = '}';
    return message;
}
