#include "tools/play/own_cars.h"

#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>

#include "host/text.h"
#include "tools/play/folder_list.h"

/* The file's name without its folder and extension, in letters that the font has. */
static void name_after(OwnCar *car, const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    const char *dot = SDL_strrchr(name, '.');
    snprintf(car->name, sizeof car->name, "%.*s",
             (int)(dot ? (size_t)(dot - name) : SDL_strlen(name)), name);
    for (char *letter = car->name; *letter; letter++)
        *letter = (char)(*letter == '_' ? ' ' : *letter);
}

/* Its place in the list, or -1 if that is full. */
static int list_car(OwnCars *cars, const char *path)
{
    FileIdentity file = file_identity(path);
    for (int i = 0; i < cars->count; i++) {
        if (file_is_same(file, file_identity(cars->paths[i])))
            return i;
    }
    if (cars->count == OWN_CARS_MAX || !(cars->paths[cars->count] = SDL_strdup(path)))
        return -1;
    name_after(&cars->cars[cars->count], path);
    return cars->count++;
}

static ModelOptions for_this_screen(const OwnCars *cars, ModelOptions options)
{
    options.budget = launch_emulates(&cars->desktop->launch) ? MODEL_CONSOLE_BUDGET : 0;
    return options;
}

/* The mesh is NULL if it has failed, and the problem then says why. */
static const OwnCar *add_mesh(OwnCars *cars, const char *path, Mesh *mesh, Problem *problem)
{
    int at = mesh ? list_car(cars, path) : -1;
    if (at < 0) {
        if (mesh)
            problem_set(problem, "the menu holds at most %d cars of your own", OWN_CARS_MAX);
        free(mesh);
        return NULL;
    }
    free((Mesh *)cars->cars[at].mesh);
    cars->cars[at].mesh = mesh;
    return &cars->cars[at];
}

const OwnCar *own_cars_add(OwnCars *cars, const char *path, ModelOptions options, Problem *problem)
{
    options = for_this_screen(cars, options);
    options.outputs = &cars->desktop->outputs;
    options.listener = model_stderr_listener;
    return add_mesh(cars, path, model_load(path, &options, problem), problem);
}

static void take(void *cars, const char *path)
{
    static const char *const extensions[] = {".obj", ".gltf", ".glb", ".fbx",
                                             ".dae", ".stl",  ".ply"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        if (text_same_letters(SDL_strrchr(path, '.'), extensions[i]))
            list_car(cars, path);
    }
}

void own_cars_find(OwnCars *cars)
{
    folder_list(cars->desktop->data_folder, "cars", take, cars);
}

void own_cars_choose(void *context, int index)
{
    OwnCars *cars = context;
    if (!cars->failed[index])
        cars->chosen = &cars->cars[index];
}

void own_cars_drop(OwnCars *cars, const char *path)
{
    if (cars->drop_count < OWN_CARS_MAX && (cars->drops[cars->drop_count] = SDL_strdup(path)))
        cars->drop_count++;
}

/* Returns the car if it was a dropped one. */
static const OwnCar *finish_loading(OwnCars *cars)
{
    CarLoader *loader = &cars->loader;
    const OwnCar *car = add_mesh(cars, loader->path, car_loader_finish(loader), &loader->problem);
    if (!car) {
        cars->notes_shown = loader->note_count;
        desktop_report(cars->desktop, &loader->problem);
    }
    if (cars->loading) {
        cars->failed[cars->loading - cars->cars] = !car;
        cars->chosen = cars->chosen == cars->loading ? NULL : cars->chosen;
        return NULL;
    }
    SDL_free(cars->drops[0]);
    SDL_memmove((void *)cars->drops, (void *)(cars->drops + 1),
                (size_t)--cars->drop_count * sizeof *cars->drops);
    return car;
}

static void start_loading(OwnCars *cars)
{
    cars->loading = cars->drop_count ? NULL : cars->chosen;
    /* The car that the menu remembers showed its notes when it was chosen. */
    cars->notes_shown = cars->loading && cars->desktop->run.ticks == 0 ? CAR_LOADER_NOTES : 0;
    const char *path = cars->loading ? cars->paths[cars->loading - cars->cars] : cars->drops[0];
    if (!car_loader_start(&cars->loader, path, for_this_screen(cars, (ModelOptions){0})))
        finish_loading(cars);
}

static void show_progress(OwnCars *cars)
{
    OwnCar car;
    char text[NOTICE_LENGTH + 1];
    name_after(&car, cars->loader.path);
    car_loader_describe(&cars->loader, car.name, text, sizeof text);
    app_run_show_progress(&cars->desktop->run, text);
}

const OwnCar *own_cars_tick(OwnCars *cars)
{
    CarLoader *loader = &cars->loader;
    if (loader->thread && car_loader_is_done(loader))
        return finish_loading(cars);
    if (!loader->thread && (cars->drop_count || cars->chosen))
        start_loading(cars);
    if (loader->thread)
        show_progress(cars);
    else if (cars->notes_shown < loader->note_count && !cars->desktop->run.notice_ticks)
        desktop_show(cars->desktop, &loader->notes[cars->notes_shown++]);
    return NULL;
}

void own_cars_stop(OwnCars *cars)
{
    free(car_loader_finish(&cars->loader));
}

void own_cars_close(OwnCars *cars)
{
    for (int i = 0; i < cars->count; i++) {
        free((Mesh *)cars->cars[i].mesh);
        SDL_free(cars->paths[i]);
    }
    for (int i = 0; i < cars->drop_count; i++)
        SDL_free(cars->drops[i]);
}
