#include "audio.h"

#include "driver/i2s_std.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "soc/soc_caps.h"
#if SOC_DAC_SUPPORTED
#include "driver/dac_continuous.h"
#endif

#include "platforms/console/hardware.h"
#include "tasks.h"

enum {
    PRIORITY = 10, /* Above the game's */
    PATIENCE_MS = 2 * SPEAKER_BLOCK_US / 1000,
    WRITE_TIMEOUT_MS = 5000, /* Longer than any write to flash */
    SECOND_DAC_PIN = 26,
};

typedef int16_t Block[SPEAKER_BLOCK_FRAMES][APP_SOUND_CHANNELS];

static SemaphoreHandle_t mutex;
static ConsoleSpeaker *source;
static SpeakerPins wiring;

static bool take(bool patient)
{
    return xSemaphoreTake(mutex, patient ? portMAX_DELAY : pdMS_TO_TICKS(PATIENCE_MS)) == pdTRUE;
}

static void give(void)
{
    xSemaphoreGive(mutex);
}

SpeakerLock camber_audio_lock(void)
{
    static StaticSemaphore_t memory;
    mutex = xSemaphoreCreateMutexStatic(&memory);
    return (SpeakerLock){take, give};
}

/* A MAX98357A plays the mean of left and right, unless it is strapped otherwise. */
static void play_over_i2s(void *unused)
{
    (void)unused;
    i2s_chan_config_t channel = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_AUTO, I2S_ROLE_MASTER);
    channel.dma_desc_num = SPEAKER_QUEUED_BLOCKS;
    channel.dma_frame_num = SPEAKER_BLOCK_FRAMES;
    channel.auto_clear = true; /* A buffer that is not refilled in time plays silence. */
    i2s_std_config_t format = {
        .clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(SPEAKER_RATE_HZ),
        .slot_cfg =
            I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
        .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                     .bclk = wiring.bit_clock,
                     .ws = wiring.word_clock,
                     .dout = wiring.data,
                     .din = I2S_GPIO_UNUSED},
    };
    i2s_chan_handle_t output;
    ESP_ERROR_CHECK(i2s_new_channel(&channel, &output, NULL));
    ESP_ERROR_CHECK(i2s_channel_init_std_mode(output, &format));
    ESP_ERROR_CHECK(i2s_channel_enable(output));
    for (Block block;;) {
        speaker_fill(source, block);
        ESP_ERROR_CHECK(i2s_channel_write(output, block, sizeof block, NULL, WRITE_TIMEOUT_MS));
    }
}

#if SOC_DAC_SUPPORTED
enum { DAC_SILENCE = 128, DAC_BYTES_A_SAMPLE = 2 };

static QueueHandle_t played_buffers;

static bool IRAM_ATTR note_played(dac_continuous_handle_t dac, const dac_event_data_t *event,
                                  void *unused)
{
    (void)dac;
    (void)unused;
    BaseType_t woken = pdFALSE;
    xQueueSendFromISR(played_buffers, &event->buf, &woken);
    return woken;
}

/* The buffers play in a ring that never stops, so a write to flash repeats their silence. */
static dac_continuous_handle_t open_dac(void)
{
    dac_continuous_config_t config = {
        .chan_mask = wiring.data == SECOND_DAC_PIN ? DAC_CHANNEL_MASK_CH1 : DAC_CHANNEL_MASK_CH0,
        .desc_num = SPEAKER_QUEUED_BLOCKS,
        .buf_size = SPEAKER_BLOCK_FRAMES * DAC_BYTES_A_SAMPLE,
        .freq_hz = SPEAKER_RATE_HZ,
        .clk_src = DAC_DIGI_CLK_SRC_APLL, /* The default cannot go below 19.6 kHz. */
        .chan_mode = DAC_CHANNEL_MODE_SIMUL,
    };
    dac_continuous_handle_t dac;
    played_buffers = xQueueCreate(SPEAKER_QUEUED_BLOCKS, sizeof(void *));
    ESP_ERROR_CHECK(played_buffers ? ESP_OK : ESP_ERR_NO_MEM);
    ESP_ERROR_CHECK(dac_continuous_new_channels(&config, &dac));
    ESP_ERROR_CHECK(dac_continuous_register_event_callback(
        dac, &(dac_event_callbacks_t){.on_convert_done = note_played}, NULL));
    ESP_ERROR_CHECK(dac_continuous_enable(dac));
    ESP_ERROR_CHECK(dac_continuous_start_async_writing(dac));
    return dac;
}

static void play_over_dac(void *unused)
{
    (void)unused;
    dac_continuous_handle_t dac = open_dac();
    for (Block block;;) {
        uint8_t levels[SPEAKER_BLOCK_FRAMES], *buffer;
        speaker_fill(source, block);
        for (int i = 0; i < SPEAKER_BLOCK_FRAMES; i++)
            levels[i] = (uint8_t)(DAC_SILENCE + (block[i][0] + block[i][1]) / 512);
        xQueueReceive(played_buffers, &buffer, portMAX_DELAY);
        ESP_ERROR_CHECK(dac_continuous_write_asynchronously(
            dac, buffer, sizeof levels * DAC_BYTES_A_SAMPLE, levels, sizeof levels, NULL));
    }
}
#else
#define play_over_dac NULL
#endif

void camber_audio_start(ConsoleSpeaker *speaker, SpeakerPins pins, int core)
{
    source = speaker;
    wiring = pins;
    TaskFunction_t play = pins.kind == SPEAKER_DAC ? play_over_dac : play_over_i2s;
    ESP_ERROR_CHECK(play ? ESP_OK : ESP_ERR_NOT_SUPPORTED);
    camber_start_task(play, "sound", CONSOLE_SOUND_STACK_BYTES, PRIORITY, core);
}
