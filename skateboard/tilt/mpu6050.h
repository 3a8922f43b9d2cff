/* A driver for the MPU6050 and its common substitutes that never waits: each step makes a few
 * short transfers at most, and delays are counted in steps. */
#pragma once

#include <stddef.h>

#include "tilt/motion.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TILT_RATE_HZ = 200, TILT_PERIOD_US = 1000000 / TILT_RATE_HZ };

/* Addresses have seven bits. A transfer returns false after a NACK or a time-out. */
typedef struct {
    void *context;
    bool (*write)(void *context, uint8_t address, uint8_t reg, uint8_t value);
    /* Sends the register's number, then reads `count` bytes after a repeated start. */
    bool (*read)(void *context, uint8_t address, uint8_t reg, uint8_t *bytes, size_t count);
    /* Clocks SCL nine times, to free a device that holds SDA low. */
    void (*clear)(void *context);
} I2cBus;

typedef enum {
    MPU6050_SEARCHING,
    MPU6050_CONFIGURING,
    MPU6050_RUNNING,
} Mpu6050Phase;

typedef struct {
    I2cBus bus;
    Mpu6050Phase phase;
    uint8_t address;
    uint8_t identity;    /* The last answer to WHO_AM_I, known chip or not; 0 if none */
    uint32_t bus_errors; /* Failed transfers, not counting the search */
    uint32_t restarts;   /* Times that a running sensor was lost */
    int wait_steps, failures, settings_sent;
} Mpu6050;

void mpu6050_start(Mpu6050 *sensor, const I2cBus *bus);

/* Call TILT_RATE_HZ times a second. Finds the chip at either address, sets it up, and does so again
 * whenever it is lost. Returns true when it has filled *motion. */
bool mpu6050_step(Mpu6050 *sensor, Motion *motion);

#ifdef __cplusplus
}
#endif
