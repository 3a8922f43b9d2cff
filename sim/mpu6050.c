/* The register numbers are spelled out again here, from the data sheet, so that a slip in the
 * driver is not shared by the model that tests it. */
#include "sim/mpu6050.h"

#include <string.h>

#include "base/shorthand.h"

enum {
    SMPLRT_DIV = 0x19,
    CONFIG = 0x1A,
    GYRO_CONFIG = 0x1B,
    ACCEL_CONFIG = 0x1C,
    ACCEL_CONFIG_2 = 0x1D,
    INT_STATUS = 0x3A,
    ACCEL_OUT = 0x3B,
    TEMP_OUT = 0x41,
    GYRO_OUT = 0x43,
    PWR_MGMT_1 = 0x6B,
    WHO_AM_I = 0x75,

    RESET = 0x80,
    SLEEP = 0x40,
    CLOCK_STOPPED = 7,
    DATA_READY = 1,
    MPU6050 = 0x68,
    MPU6500 = 0x70,

    START_UP_TICKS = 100, /* The longest that the data sheet allows */
};

#define TICK_SECONDS (MPU6050_MODEL_TICK_US * 1e-6f)
#define ROOT_BANDWIDTH 22.36f /* Of white noise drawn once a tick: the root of 500 Hz */
#define GYRO_NOISE (0.005f * DEGREE * ROOT_BANDWIDTH)
#define ACCEL_NOISE (400e-6f * STANDARD_GRAVITY * ROOT_BANDWIDTH)
#define ROOM_CELSIUS 25.0f

static const float gyro_counts_per_dps[4] = {131, 65.5f, 32.8f, 16.4f};
static const float accel_counts_per_g[4] = {16384, 8192, 4096, 2048};
static const float gyro_delay_ms[8] = {0.98f, 1.9f, 2.8f, 4.8f, 8.3f, 13.4f, 18.6f, 0.98f};
static const float accel_delay_ms[8] = {0, 2.0f, 3.0f, 4.9f, 8.5f, 13.8f, 19.0f, 0};

static Vec3 draw_within(Random *random, Vec3 limits)
{
    float x = random_float(random, -limits.x, limits.x);
    float y = random_float(random, -limits.y, limits.y);
    return vec3(x, y, random_float(random, -limits.z, limits.z));
}

/* Three uniform draws make a fair bell curve of that deviation. */
static Vec3 add_noise(Random *random, Vec3 v, float deviation)
{
    for (int i = 0; i < 3; i++)
        v = vec3_add(v, draw_within(random, vec3(deviation, deviation, deviation)));
    return v;
}

void mpu6050_model_brown_out(Mpu6050Model *model)
{
    memset(model->registers, 0, sizeof model->registers);
    model->registers[PWR_MGMT_1] = model->identity == MPU6500 ? 0x01 : SLEEP;
    model->stages[0] = model->stages[1] = (Motion){0};
    model->busy_ticks = model->ticks_to_sample = 0;
}

static void power_up(Mpu6050Model *model)
{
    mpu6050_model_brown_out(model);
    model->busy_ticks = START_UP_TICKS;
}

void mpu6050_model_start(Mpu6050Model *model, uint32_t seed)
{
    *model = (Mpu6050Model){.address = 0x68,
                            .identity = MPU6050,
                            .noise = 1,
                            .mounting = transform_place(vec3(0, 0, 0), 0, 0, 0),
                            .random = {seed}};
    model->offset.gyro = vec3_scale(draw_within(&model->random, vec3(20, 20, 20)), DEGREE);
    model->offset.accel =
        vec3_scale(draw_within(&model->random, vec3(50, 50, 80)), STANDARD_GRAVITY / 1000);
    model->gyro_gain =
        vec3_add(vec3(1, 1, 1), draw_within(&model->random, vec3(0.03f, 0.03f, 0.03f)));
    power_up(model);
}

static bool acknowledges(Mpu6050Model *model, uint8_t address)
{
    if (model->nacks > 0) {
        model->nacks--;
        return false;
    }
    return address == model->address && !model->unplugged && !model->bus_stuck &&
           model->busy_ticks == 0;
}

static bool write_register(void *context, uint8_t address, uint8_t reg, uint8_t value)
{
    Mpu6050Model *model = context;
    if (!acknowledges(model, address))
        return false;
    bool read_only = reg >= WHO_AM_I || (reg >= INT_STATUS && reg < GYRO_OUT + 6);
    if (reg == PWR_MGMT_1 && value & RESET)
        power_up(model);
    else if (!read_only)
        model->registers[reg] = value;
    return true;
}

static bool read_registers(void *context, uint8_t address, uint8_t reg, uint8_t *bytes,
                           size_t count)
{
    Mpu6050Model *model = context;
    if (!acknowledges(model, address))
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t at = (reg + i) % sizeof model->registers;
        bytes[i] = at == WHO_AM_I ? model->identity : model->registers[at];
        if (at == INT_STATUS)
            model->registers[at] = 0;
    }
    return true;
}

static void clear_bus(void *context)
{
    ((Mpu6050Model *)context)->bus_stuck = false;
}

I2cBus mpu6050_model_bus(Mpu6050Model *model)
{
    return (I2cBus){model, write_register, read_registers, clear_bus};
}

static void store(uint8_t *registers, float counts)
{
    unsigned value = (unsigned)round_to_int(clamp_float(counts, -32768, 32767));
    registers[0] = (uint8_t)(value >> 8);
    registers[1] = (uint8_t)value;
}

static void store_three(uint8_t *registers, Vec3 v, float counts_per_unit)
{
    store(registers, v.x * counts_per_unit);
    store(registers + 2, v.y * counts_per_unit);
    store(registers + 4, v.z * counts_per_unit);
}

static Vec3 to_sensor(const Transform *mounting, Vec3 v)
{
    return vec3(vec3_dot(mounting->x, v), vec3_dot(mounting->y, v), vec3_dot(mounting->z, v));
}

static Motion measure(Mpu6050Model *model, Motion motion)
{
    Vec3 rate = to_sensor(&model->mounting, motion.gyro);
    Vec3 gain = model->gyro_gain;
    Vec3 gyro =
        vec3_add(vec3(rate.x * gain.x, rate.y * gain.y, rate.z * gain.z), model->offset.gyro);
    Vec3 accel = vec3_add(to_sensor(&model->mounting, motion.accel), model->offset.accel);
    gyro = add_noise(&model->random, gyro, GYRO_NOISE * model->noise);
    return (Motion){gyro, add_noise(&model->random, accel, ACCEL_NOISE * model->noise)};
}

/* Two equal first-order stages with the data sheet's delay have about its bandwidth too. */
static Motion low_pass(Mpu6050Model *model, Motion motion)
{
    int accel_register = model->identity == MPU6050 ? CONFIG : ACCEL_CONFIG_2;
    float gyro_share = 1 / (1 + gyro_delay_ms[model->registers[CONFIG] & 7] / 2);
    float accel_share = 1 / (1 + accel_delay_ms[model->registers[accel_register] & 7] / 2);
    for (Motion *stage = model->stages; stage < model->stages + 2; stage++) {
        stage->gyro = vec3_lerp(stage->gyro, motion.gyro, gyro_share);
        stage->accel = vec3_lerp(stage->accel, motion.accel, accel_share);
        motion = *stage;
    }
    return motion;
}

static void tick(Mpu6050Model *model, Motion motion)
{
    uint8_t *registers = model->registers;
    if (model->unplugged) {
        power_up(model);
        return;
    }
    if (model->busy_ticks > 0)
        model->busy_ticks--;
    if (registers[PWR_MGMT_1] & SLEEP || (registers[PWR_MGMT_1] & 7) == CLOCK_STOPPED)
        return;
    motion = low_pass(model, measure(model, motion));
    if (--model->ticks_to_sample > 0)
        return;
    bool unfiltered = (registers[CONFIG] & 7) % 7 == 0; /* The divider then counts at 8 kHz. */
    model->ticks_to_sample = (1 + registers[SMPLRT_DIV]) / (unfiltered ? 8 : 1);
    store_three(&registers[ACCEL_OUT], motion.accel,
                accel_counts_per_g[registers[ACCEL_CONFIG] >> 3 & 3] / STANDARD_GRAVITY);
    store(&registers[TEMP_OUT], (ROOM_CELSIUS - 36.53f) * 340);
    store_three(&registers[GYRO_OUT], motion.gyro,
                gyro_counts_per_dps[registers[GYRO_CONFIG] >> 3 & 3] / DEGREE);
    registers[INT_STATUS] |= DATA_READY;
}

void mpu6050_model_run(Mpu6050Model *model, Motion motion, int microseconds)
{
    for (int i = 0; i < microseconds / MPU6050_MODEL_TICK_US; i++)
        tick(model, motion);
}

void mpu6050_model_lean(Mpu6050Model *model, float degrees, int microseconds)
{
    int ticks = microseconds / MPU6050_MODEL_TICK_US;
    for (int i = 0; i < ticks; i++) {
        float step = (degrees - model->lean_deg) / (float)ticks * DEGREE;
        float roll = model->lean_deg * DEGREE + step * ((float)i + 0.5f);
        tick(model, (Motion){.gyro = vec3(step / TICK_SECONDS, 0, 0),
                             .accel = vec3(0, sine(roll) * STANDARD_GRAVITY,
                                           cosine(roll) * STANDARD_GRAVITY)});
    }
    model->lean_deg = degrees;
}
