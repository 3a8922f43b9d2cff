#include "tools/board/deck.h"

#include "base/shorthand.h"
#include "tilt/message.h"

static void lean_for(Deck *deck, float degrees, int seconds)
{
    for (int i = 0; i < seconds * TILT_RATE_HZ; i++) {
        mpu6050_model_lean(&deck->sensor, approach(deck->sensor.lean_deg, degrees, 0.2f),
                           TILT_PERIOD_US);
        tilt_step(&deck->tilt);
    }
}

void deck_start(Deck *deck, uint32_t seed)
{
    mpu6050_model_start(&deck->sensor, seed);
    I2cBus bus = mpu6050_model_bus(&deck->sensor);
    tilt_start(&deck->tilt, &bus, NULL);
    tilt_calibrate(&deck->tilt);
    lean_for(deck, 0, 2);
    lean_for(deck, 10, 1);
    lean_for(deck, 0, 5);
    deck->sequence = 0;
}

void deck_publish(Deck *deck, Publisher *publisher, uint32_t time_ms)
{
    if (tilt_step(&deck->tilt) != TILT_READY)
        return;
    TiltMessage message = tilt_message(deck->tilt.degrees, deck->sequence++, time_ms);
    publisher_send(publisher, message.text, message.length);
}
