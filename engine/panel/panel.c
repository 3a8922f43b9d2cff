#include "panel/panel.h"

enum {
    RESET_US = 5000,   /* From a reset to the first command */
    SLEEP_US = 120000, /* From a reset to waking, and from waking until the supplies are steady */
    /* Less than this waits for the next band rather than pay for a transfer of its own. */
    WORTH_SENDING_BYTES = 3000,
};

static void command(Panel *panel, uint8_t code, const uint8_t *parameters, int count)
{
    if (panel->path == PANEL_TWO_LINES)
        stream_command(&panel->outbox, code, parameters, count);
    else
        classic_command(&panel->outbox, code, parameters, count);
}

static void wait_us(Panel *panel, uint32_t microseconds)
{
    panel_finish(panel);
    panel->outbox.bus.sleep(panel->outbox.bus.driver, microseconds);
}

void panel_start(Panel *panel, Bus bus, PanelOptions options)
{
    panel->path = options.path;
    panel->outbox.bus = bus;
    panel->outbox.next = panel->outbox.queued = 0;
    history_start(&panel->history);
    stream_start(&panel->stream);
    classic_start(&panel->classic);

    uint8_t format = COLMOD_RGB565;
    uint8_t layout = MADCTL_MV | (options.upside_down ? MADCTL_MX | MADCTL_MY : 0) |
                     (options.rgb_order ? 0 : MADCTL_BGR);
    uint8_t columns[] = {0, 0, (PANEL_WIDTH - 1) >> 8, (PANEL_WIDTH - 1) & 255};
    uint8_t rows[] = {0, 0, 0, PANEL_HEIGHT - 1};
    wait_us(panel, RESET_US);
    command(panel, ILI9341_SWRESET, NULL, 0);
    wait_us(panel, SLEEP_US);
    command(panel, ILI9341_SLPOUT, NULL, 0);
    wait_us(panel, SLEEP_US);
    command(panel, ILI9341_COLMOD, &format, 1);
    command(panel, ILI9341_MADCTL, &layout, 1);
    command(panel, options.inverted ? ILI9341_INVON : ILI9341_INVOFF, NULL, 0);
    command(panel, ILI9341_CASET, columns, COUNT_OF(columns));
    command(panel, ILI9341_PASET, rows, COUNT_OF(rows));
    command(panel, ILI9341_DISPON, NULL, 0);
    panel_finish(panel);
}

static void send_band(Panel *panel, int top)
{
    for (int i = 0; i < BAND_ROWS; i++) {
        const PixelPair *pixels = &panel->band[i * PANEL_WIDTH / 2];
        int runs;
        Comparison comparison = history_compare_row(&panel->history, pixels, &runs);
        if (panel->path == PANEL_TWO_LINES)
            stream_row(&panel->stream, &panel->outbox, top + i, comparison, (const Rgb565 *)pixels);
        else
            classic_mark_row(&panel->classic, top + i, comparison);
        history_keep_row(&panel->history, top + i, runs);
    }
    if (panel->path == PANEL_TWO_LINES)
        stream_flush(&panel->stream, &panel->outbox,
                     top + BAND_ROWS < PANEL_HEIGHT ? WORTH_SENDING_BYTES : 0);
    else
        classic_send_band(&panel->classic, &panel->outbox, panel->band, top);
}

void panel_show(Panel *panel, const DrawList *list)
{
    int first = panel->path == PANEL_CLASSIC ? CLASSIC_FIRST_ROW : 0;
    for (int done = 0; done < PANEL_HEIGHT; done += BAND_ROWS) {
        int top = (first + done) % PANEL_HEIGHT;
        gfx_paint(list, &(Band){(Rgb565 *)panel->band, PANEL_WIDTH, top, BAND_ROWS});
        send_band(panel, top);
    }
    if (panel->outbox.bus.end_frame)
        panel->outbox.bus.end_frame(panel->outbox.bus.driver);
}

void panel_finish(Panel *panel)
{
    outbox_drain(&panel->outbox);
}
