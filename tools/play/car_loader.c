#include "tools/play/car_loader.h"

#include <SDL3/SDL_thread.h>
#include <stdio.h>

static void keep_note(void *context, const char *text)
{
    CarLoader *loader = context;
    model_stderr_listener.note(NULL, text);
    if (loader->note_count < CAR_LOADER_NOTES)
        problem_set(&loader->notes[loader->note_count++], "%s", text);
}

static void keep_progress(void *context, const char *step, float share)
{
    CarLoader *loader = context;
    loader->percent = (int)(100 * share);
    loader->step = step;
}

static int load(void *context)
{
    CarLoader *loader = context;
    loader->mesh = model_load(loader->path, &loader->options, &loader->problem);
    return 0;
}

bool car_loader_start(CarLoader *loader, const char *path, ModelOptions options)
{
    options.listener = (ModelListener){keep_note, keep_progress, loader};
    *loader = (CarLoader){.path = path, .options = options};
    loader->thread = SDL_CreateThread(load, "car", loader);
    return loader->thread ||
           problem_set(&loader->problem, "%s cannot be loaded: %s", path, SDL_GetError());
}

bool car_loader_is_done(const CarLoader *loader)
{
    return SDL_GetThreadState(loader->thread) == SDL_THREAD_COMPLETE;
}

void car_loader_describe(CarLoader *loader, const char *name, char *text, size_t size)
{
    const char *step = loader->step;
    if (step)
        snprintf(text, size, "Loading %s: %s, %d%%", name, step, atomic_load(&loader->percent));
    else
        snprintf(text, size, "Loading %s", name);
}

Mesh *car_loader_finish(CarLoader *loader)
{
    SDL_WaitThread(loader->thread, NULL);
    Mesh *mesh = loader->mesh;
    loader->thread = NULL;
    loader->mesh = NULL;
    return mesh;
}
