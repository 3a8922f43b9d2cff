#include "tools/board/window.h"

#include <SDL3/SDL.h>

#include "common/hud.h"
#include "scene/shapes.h"

enum { WIDTH = 480, HEIGHT = 360, FRAME_MS = 16 };

#define KEY_LEAN_DEG 13.0f   /* Just past full lock */
#define MOUSE_LEAN_DEG 45.0f /* At the window's side: far enough to pause a game */

static Shape part(ShapeKind kind, const Transform *frame, Vec3 at, float pitch, Vec3 size,
                  Color color)
{
    Transform local = transform_place(at, 0, pitch, 0);
    Transform place = transform_chain(frame, &local);
    return shape_new(kind, &place, size, color);
}

static void draw_board(DrawList *list, float lean_deg)
{
    const Color deck = 0xFF7A3C;
    const Color metal = 0xB8C4E0;
    Transform leaning = transform_place(vec3(0, 0, 0), 0, 0, lean_deg * DEGREE);
    Shape shapes[11];
    int count = 0;
    shapes[count++] = part(SHAPE_BOX, &leaning, vec3(0, 0, 0), 0, vec3(0.22f, 0.016f, 0.56f), deck);
    for (int i = 0; i < 2; i++) {
        float end = i ? 1 : -1;
        shapes[count++] = part(SHAPE_BOX, &leaning, vec3(0, 0.02f, 0.337f * end), 0.35f * end,
                               vec3(0.22f, 0.016f, 0.115f), deck);
        shapes[count++] = part(SHAPE_BOX, &leaning, vec3(0, -0.033f, 0.23f * end), 0,
                               vec3(0.05f, 0.048f, 0.05f), metal);
        shapes[count++] = part(SHAPE_ROD, &leaning, vec3(0, -0.068f, 0.23f * end), 0,
                               vec3(0.15f, 0.02f, 0.02f), metal);
        for (int side = -1; side <= 1; side += 2)
            shapes[count++] =
                part(SHAPE_ROD, &leaning, vec3(0.098f * (float)side, -0.068f, 0.23f * end), 0,
                     vec3(0.044f, 0.066f, 0.066f), HUD_GREEN);
    }
    for (int i = 0; i < count; i++) {
        shapes[i].edge = 0xFFD0A0;
        shapes[i].edge_width = shapes[i].color == deck ? hud_unit(list) : 0;
    }
    Scene scene = scene_new(list);
    scene.near = 0.05f;
    Transform camera = transform_place(vec3(0, 0.34f, -1), 0, -0.375f, 0);
    scene_look(&scene, &camera, 37 * DEGREE);
    ShapeLighting lighting = {vec3_normalize(vec3(-0.5f, 0.8f, -0.4f)), 0xFFFFFF,
                              .shade = 0x504878};
    scene_shapes(&scene, shapes, count, &lighting);
}

static void draw(DrawList *list, const SimulationOutput *output)
{
    static const char *const statuses[] = {[TILT_NO_SENSOR] = "NO SENSOR",
                                           [TILT_HOLD_STILL] = "HOLD STILL",
                                           [TILT_LEAN_RIGHT] = "LEAN RIGHT"};
    gfx_gradient(list, 0, (float)list->height, HUD_INK, 0x3A2A6A);
    draw_board(list, output->lean_deg);
    char reading[16];
    snprintf(reading, sizeof reading, "%.1f", round_to_int(output->measured_deg * 10) / 10.0);
    hud_text(list, hud_at(list, TOP_CENTRE, 0, 14), ALIGN_CENTRE, 3, HUD_GOLD,
             output->status == TILT_READY ? reading : statuses[output->status]);
    const char *idle = output->status == TILT_READY ? "PUBLISHING" : "";
    hud_text(list, hud_at(list, TOP_CENTRE, 0, 44), ALIGN_CENTRE, 1,
             output->problem ? HUD_RED : HUD_GREEN, output->problem ? output->problem : idle);
    hud_text(list, hud_at(list, BOTTOM_CENTRE, 0, -30), ALIGN_CENTRE, 1, HUD_WHITE,
             "LEAN WITH < AND >, OR DRAG");
    hud_text(list, hud_at(list, BOTTOM_CENTRE, 0, -17), ALIGN_CENTRE, 1, HUD_PALE,
             "C: CALIBRATE    HOLD U: UNPLUG THE SENSOR");
}

static float hand_deg(SDL_Window *window, float resting_deg)
{
    float x;
    int width;
    if (SDL_GetMouseState(&x, NULL) & SDL_BUTTON_LMASK && SDL_GetWindowSize(window, &width, NULL))
        return clamp_float(2 * x / (float)width - 1, -1, 1) * MOUSE_LEAN_DEG;
    const bool *keys = SDL_GetKeyboardState(NULL);
    int side = (keys[SDL_SCANCODE_RIGHT] || keys[SDL_SCANCODE_D]) -
               (keys[SDL_SCANCODE_LEFT] || keys[SDL_SCANCODE_A]);
    return side ? (float)side * KEY_LEAN_DEG : resting_deg;
}

static void take_event(const SDL_Event *event, SimulationInput *input)
{
    bool pressed = event->type == SDL_EVENT_KEY_DOWN && !event->key.repeat;
    if (event->type == SDL_EVENT_QUIT || (pressed && event->key.key == SDLK_ESCAPE))
        input->stop = true;
    else if (pressed && event->key.key == SDLK_C)
        input->calibrations++;
    else if ((pressed || event->type == SDL_EVENT_KEY_UP) && event->key.key == SDLK_U)
        input->unplugged = pressed;
}

bool board_window_open(Display *display, const char *name)
{
    Problem unused;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (!display_open(display, (WindowShape){.size = {WIDTH, HEIGHT}}, &unused))
        return false;
    char title[sizeof "Camber board: " + BOARD_NAME_MAX];
    snprintf(title, sizeof title, "Camber board: %s", name);
    SDL_SetWindowTitle(display->window, title);
    SDL_SetRenderVSync(display->renderer, 0); /* A key must not wait for the screen. */
    return true;
}

bool board_window_run(Display *display, Simulation *simulation, float resting_deg, Problem *problem)
{
    static Canvas canvas;
    SimulationInput input = {0};
    uint64_t frame_due_ms = 0;
    while (!input.stop) {
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, FRAME_MS))
            take_event(&event, &input);
        input.lean_deg = hand_deg(display->window, resting_deg);
        SimulationOutput output = simulation_exchange(simulation, input);
        if (SDL_GetTicks() < frame_due_ms)
            continue;
        SDL_Point size = display_size(display);
        draw(canvas_begin(&canvas, size.x, size.y), &output);
        if (!display_show_canvas(display, &canvas, problem))
            return false;
        frame_due_ms = SDL_GetTicks() + FRAME_MS;
    }
    return true;
}
