#include "platforms/desktop/capture.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "host/file.h"

/* Pixels, samples and the WAV header are written as they lie in memory. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "The dumps are little-endian");

enum {
    WAVE_FRAME_BYTES = SOUND_CHANNELS * sizeof(int16_t),
    WAVE_TICK_BYTES = SOUND_FRAMES_PER_TICK * WAVE_FRAME_BYTES,
    WAVE_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND, /* Its sizes have 32 bits */
};

static bool cannot_write(const char *path, Problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

static bool open_dump(FILE **file, const char *path, Problem *problem)
{
    return !path || (*file = fopen(path, "wb")) || cannot_write(path, problem);
}

static void write_wave_header(FILE *file, uint32_t ticks)
{
    const struct {
        char riff[4];
        uint32_t riff_size;
        char wave_format[8];
        uint32_t format_size;
        uint16_t pcm, channels;
        uint32_t rate, bytes_per_second;
        uint16_t frame_bytes, bits;
        char data[4];
        uint32_t data_size;
    } header = {
        .riff = {'R', 'I', 'F', 'F'},
        .riff_size = (uint32_t)sizeof header - 8 + ticks * WAVE_TICK_BYTES,
        .wave_format = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
        .format_size = 16,
        .pcm = 1,
        .channels = SOUND_CHANNELS,
        .rate = SOUND_RATE_HZ,
        .bytes_per_second = SOUND_RATE_HZ * WAVE_FRAME_BYTES,
        .frame_bytes = WAVE_FRAME_BYTES,
        .bits = 16,
        .data = {'d', 'a', 't', 'a'},
        .data_size = ticks * WAVE_TICK_BYTES,
    };
    fwrite(&header, sizeof header, 1, file);
}

bool capture_open(Capture *capture, const Choices *choices, Problem *problem)
{
    capture->choices = choices;
    if (choices->dump_sound && choices->frames > WAVE_MAX_TICKS)
        return problem_set(problem, "--dump-sound holds at most %d frames", WAVE_MAX_TICKS);
    if (!open_dump(&capture->frames, choices->dump_frames, problem) ||
        !open_dump(&capture->bus, choices->dump_bus, problem) ||
        !open_dump(&capture->wave, choices->dump_sound, problem))
        return false;
    if (capture->wave)
        write_wave_header(capture->wave, choices->frames);
    return true;
}

static bool is_intact(FILE *file, const char *path, bool flush, Problem *problem)
{
    return !file || (!flush && !ferror(file)) || file_flush(file, path, problem);
}

static bool dumps_are_intact(const Capture *capture, bool flush, Problem *problem)
{
    const Choices *choices = capture->choices;
    return is_intact(capture->frames, choices->dump_frames, flush, problem) &&
           is_intact(capture->bus, choices->dump_bus, flush, problem) &&
           is_intact(capture->wave, choices->dump_sound, flush, problem);
}

bool capture_tick(Capture *capture, const Arcade *arcade, uint32_t tick, Canvas *canvas,
                  Problem *problem)
{
    const Choices *choices = capture->choices;
    if (capture->frames && (!choices->dump_every || tick % choices->dump_every == 0)) {
        arcade_draw(arcade, 1, canvas_begin_rgb565(canvas, choices->width, choices->height));
        for (int top = 0; top < choices->height;) {
            Band band = canvas_paint_band(canvas, top);
            fwrite(band.pixels, sizeof *band.pixels, (size_t)band.rows * (size_t)band.stride,
                   capture->frames);
            top += band.rows;
        }
    }
    if (capture->wave) {
        int16_t samples[SOUND_FRAMES_PER_TICK * SOUND_CHANNELS];
        sound_feed(&capture->sound, &arcade->cues, arcade_sound_mix(arcade));
        sound_render(&capture->sound, samples, SOUND_FRAMES_PER_TICK);
        fwrite(samples, sizeof samples, 1, capture->wave);
    }
    return dumps_are_intact(capture, false, problem);
}

static bool write_screenshot(const char *path, Canvas *canvas, Problem *problem)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)canvas->list.width,
        .height = (png_uint_32)canvas->list.height,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    size_t pixels = (size_t)image.width * image.height;
    uint8_t *rgb = malloc(4 * pixels), *png = malloc(size);
    bool ok = (rgb && png) || cannot_write(path, problem);
    if (ok) {
        canvas_paint(canvas, CANVAS_RGBA, rgb, 4 * canvas->list.width, NULL);
        for (size_t i = 0; i < pixels; i++) /* Without alpha */
            memmove(rgb + 3 * i, rgb + 4 * i, 3);
        ok = png_image_write_to_memory(&image, png, &size, 0, rgb, 0, NULL)
                 ? file_replace(path, png, size, problem)
                 : problem_set(problem, "cannot write %s: %s", path, image.message);
    }
    free(rgb);
    free(png);
    return ok;
}

bool capture_finish(Capture *capture, const Arcade *arcade, Canvas *canvas, Problem *problem)
{
    const Choices *choices = capture->choices;
    if (!dumps_are_intact(capture, true, problem))
        return false;
    if (!choices->screenshot)
        return true;
    bool as_panel = choices->panel || choices->dump_bus;
    arcade_draw(
        arcade, 1,
        (as_panel ? canvas_begin_rgb565 : canvas_begin)(canvas, choices->width, choices->height));
    return write_screenshot(choices->screenshot, canvas, problem);
}

void capture_close(Capture *capture)
{
    FILE *files[] = {capture->frames, capture->bus, capture->wave};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (files[i])
            fclose(files[i]);
    }
}
