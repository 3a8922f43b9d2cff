#include "platforms/console/pipeline.h"

static void paint(void *argument)
{
    const Pipeline *pipeline = argument;
    panel_show(pipeline->panel, &pipeline->list);
}

static void await_painter(Pipeline *pipeline)
{
    if (pipeline->painting)
        pipeline->painter.await(pipeline->painter.context);
    pipeline->painting = false;
}

static size_t free_bytes(const Pipeline *pipeline)
{
    return CONSOLE_LIST_BYTES - pipeline->packed;
}

void *pipeline_scratch(Pipeline *pipeline, size_t size)
{
    if (size <= free_bytes(pipeline))
        return pipeline->memory + (pipeline->at_end ? 0 : pipeline->packed);
    await_painter(pipeline);
    pipeline->packed = 0;
    return pipeline->memory;
}

static DrawList record(Pipeline *pipeline, size_t size, Drawer *draw, const void *state)
{
    DrawList list;
    gfx_begin(&list, pipeline_scratch(pipeline, size), size, pipeline->area.width,
              pipeline->area.height);
    draw(state, 1, &list);
    return list;
}

void pipeline_show(Pipeline *pipeline, Drawer *draw, const void *state)
{
    /* A frame is much like the one before, which tells whether the room beside it is worth a try.
     */
    size_t room = free_bytes(pipeline);
    bool fits = gfx_bytes_used(&pipeline->list) <= room;
    DrawList list;
    if (fits) {
        list = record(pipeline, room, draw, state);
        fits = list.overflows == 0;
    }
    if (!fits) {
        list = record(pipeline, CONSOLE_LIST_BYTES, draw, state);
        pipeline->frames_waited++;
    }
    pipeline->at_end = !pipeline->at_end;
    size_t packed = gfx_pack(&list, pipeline->at_end);
    pipeline->packed = (packed + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);

    await_painter(pipeline);
    pipeline->list = list;
    pipeline->painting = true;
    pipeline->painter.start(pipeline->painter.context, paint, pipeline);
}

void pipeline_finish(Pipeline *pipeline)
{
    await_painter(pipeline);
    panel_finish(pipeline->panel);
}
