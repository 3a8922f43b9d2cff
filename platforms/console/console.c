#include "platforms/console/console.h"

DrawList *console_begin_picture(Console *console)
{
    gfx_begin(&console->list, console->list_memory, sizeof console->list_memory, PANEL_WIDTH,
              PANEL_HEIGHT);
    return &console->list;
}

void console_frame(Console *console, const Controls *controls)
{
    arcade_tick(&console->arcade, controls);
    arcade_draw(&console->arcade, 1, console_begin_picture(console));
    panel_show(&console->panel, &console->list);
}
