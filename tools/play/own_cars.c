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

static Mesh *load(const OwnCars *cars, const char *path, ModelOptions options, Problem *problem)
{
    options.budget = launch_emulates(&cars->desktop->launch) ? MODEL_CONSOLE_BUDGET : 0;
    options.outputs = &cars->desktop->outputs;
    options.listener = model_stderr_listener;
    return model_load(path, &options, problem);
}

const OwnCar *own_cars_add(OwnCars *cars, const char *path, ModelOptions options, Problem *problem)
{
    Mesh *mesh = load(cars, path, options, problem);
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

void own_cars_load(void *context, int index)
{
    OwnCars *cars = context;
    Problem problem;
    if (cars->failed[index] || own_cars_add(cars, cars->paths[index], (ModelOptions){0}, &problem))
        return;
    cars->failed[index] = true;
    desktop_report(cars->desktop, &problem);
}

void own_cars_close(OwnCars *cars)
{
    for (int i = 0; i < cars->count; i++) {
        free((Mesh *)cars->cars[i].mesh);
        SDL_free(cars->paths[i]);
    }
}
