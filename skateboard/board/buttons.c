#include "board/buttons.h"

#include "base/maths.h"

void buttons_sample(Buttons *buttons, uint8_t closed)
{
    uint8_t always = closed;
    uint8_t ever = closed;
    uint8_t newer = closed;
    for (int i = 0; i < COUNT_OF(buttons->recent); i++) {
        uint8_t sample = buttons->recent[i];
        always &= sample;
        ever |= sample;
        buttons->recent[i] = newer;
        newer = sample;
    }
    buttons->pressed |= (uint8_t)(always & ~buttons->held);
    buttons->held = (buttons->held | always) & ever;
}

uint8_t buttons_take(Buttons *buttons)
{
    uint8_t down = buttons->held | buttons->pressed;
    buttons->pressed = 0;
    return down;
}
