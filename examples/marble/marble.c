/* Marble: tilt the table, catch the stars before the time runs out, and mind the holes.
 * The table slopes towards the player and a spring sends the marble back, so two buttons will do.
 */
#include "app.h"
#include "base/short_string.h"
#include "gfx/text.h"
#include "scene/objects.h"
#include "sound/instruments.h"
#include "sound/synth.h"
#include "tilt/steer.h"

extern const Sprite art_sprite; /* camber bake art.png -o art.c */
extern const Tune marble_tune;

#define TICK_S (1.0f / APP_TICKS_PER_SECOND)
static const float HALF = 4, RADIUS = 0.36f, BUMPER = 0.45f, HOLE = 0.5f; /* Metres */
static const float SLOPE = 4, STEER = 11;                                 /* m/s2 */
static const float SPRING = 8, KICK = 4.5f;                               /* m/s */
static const float START_S = 20, STAR_S = 3, HOLE_S = 3, SINK_S = 0.6f, PAUSE_S = 1.5f;
static const Vec3 BUMPERS[] = {{-2, 0, 1.6f}, {2, 0, 1.6f}, {0, 0, -0.2f}};
static const Vec3 HOLES[] = {{-2.5f, 0, -1.3f}, {2.5f, 0, -1.3f}, {0, 0, 2.9f}};
static const BlobName BEST = {"best.score", "best", NULL};

typedef struct {
    const Platform *platform;
    Random random;
    Vec3 ball, ball_before, velocity, star;
    Vec3 lean, tilt; /* Of the table, and from a sensor: -1 to 1 in x and z */
    float left_s, sinking_s;
    uint32_t ticks, falls;
    uint8_t stars, best;
} Marble;

static void play(const Marble *game, const Instrument *instrument, int key)
{
    if (game->platform->sound)
        synth_play(game->platform->sound, (Note){instrument, key, 0, 0.4f, 1, game->ball.x / 8});
}

static bool within(Vec3 a, Vec3 b, float distance)
{
    return vec3_length(vec3_sub(a, b)) < distance;
}

static void place_star(Marble *game)
{
    for (bool clear = false; !clear;) {
        game->star.x = random_float(&game->random, -3.3f, 3.3f);
        game->star.z = random_float(&game->random, -3, 3.3f);
        clear = !within(game->star, game->ball, 2.5f);
        for (int i = 0; i < COUNT_OF(HOLES); i++)
            clear =
                clear && !within(game->star, HOLES[i], 1.2f) && !within(game->star, BUMPERS[i], 1);
    }
}

static void serve(Marble *game)
{
    game->ball = game->ball_before = vec3(0.3f, 0, -2.5f);
    game->velocity = vec3(0, 0, 0);
    game->sinking_s = 0;
}

static void start(void *state, const Platform *platform)
{
    Marble *game = state;
    *game = (Marble){.platform = platform, .random = {platform->seed}, .left_s = -PAUSE_S};
    Blob blob;
    storage_load(&platform->storage, &BEST, &blob);
    game->best = blob.size == 1 ? blob.bytes[0] : 0;
    serve(game);
    place_star(game);
    if (platform->sound)
        synth_start(platform->sound, platform->sound_rate_hz, platform->sound_extra);
}

static void roll(Marble *game)
{
    Vec3 *ball = &game->ball, *velocity = &game->velocity;
    Vec3 pull = vec3(game->lean.x * STEER - velocity->x, 0, (game->lean.z * 0.8f - 1) * SLOPE);
    *velocity = vec3_add(*velocity, vec3_scale(pull, TICK_S));
    *ball = vec3_add(*ball, vec3_scale(*velocity, TICK_S));
    Vec3 inside = vec3(clamp_float(ball->x, RADIUS - HALF, HALF - RADIUS), 0,
                       clamp_float(ball->z, RADIUS - HALF, HALF - RADIUS));
    if (inside.x != ball->x)
        velocity->x *= -0.6f;
    if (inside.z != ball->z) {
        velocity->z = ball->z < 0 ? SPRING : -0.6f * velocity->z;
        play(game, &synth_instruments.wood, ball->z < 0 ? 55 : 67);
    }
    *ball = inside;
    for (int i = 0; i < COUNT_OF(BUMPERS); i++) {
        if (within(*ball, BUMPERS[i], RADIUS + BUMPER)) {
            Vec3 out = vec3_normalize(vec3_sub(*ball, BUMPERS[i]));
            *ball = vec3_add(BUMPERS[i], vec3_scale(out, RADIUS + BUMPER));
            *velocity = vec3_add(*velocity, vec3_scale(out, KICK - vec3_dot(*velocity, out)));
            play(game, &synth_instruments.blip, 72 + 4 * i);
        }
        if (within(*ball, HOLES[i], 0.8f * HOLE)) {
            *ball = HOLES[i];
            game->sinking_s = SINK_S;
            game->left_s = max_float(game->left_s - HOLE_S, 0);
            game->falls++;
            play(game, &synth_instruments.thud, 40);
        }
    }
    if (within(*ball, game->star, 2.4f * RADIUS) && game->stars < UINT8_MAX) {
        game->left_s += STAR_S * camber_decay((float)game->stars++ / 30);
        place_star(game);
        play(game, &synth_instruments.chime, game->stars % 2 ? 84 : 91);
    }
}

static Vec3 wanted_lean(Marble *game, const Controls *in)
{
    const TiltFeel feel = {TILT_DEFAULT_RANGE_DEG, TILT_DEFAULT_DEAD_ZONE_DEG, false};
    if (in->source != SOURCE_OPEN)
        game->tilt = vec3(0, 0, 0);
    else if (in->tilt_is_new)
        game->tilt =
            vec3(tilt_steer(feel, in->tilt_degrees), 0, -tilt_steer(feel, in->pitch_degrees));
    float x = (float)(!!(in->keys & APP_KEY_RIGHT) - !!(in->keys & APP_KEY_LEFT)) + in->stick;
    float z = (float)(!!(in->keys & APP_KEY_UP) - !!(in->keys & APP_KEY_DOWN)) + in->stick_up;
    if (game->platform->unattended)
        x = game->star.x - game->ball.x - 0.3f * game->velocity.x;
    return vec3(clamp_float(x + game->tilt.x, -1, 1), 0, clamp_float(z + game->tilt.z, -1, 1));
}

static AppStatus tick(void *state, const Controls players[APP_MAX_PLAYERS])
{
    Marble *game = state;
    const Platform *platform = game->platform;
    game->ticks++;
    game->ball_before = game->ball;
    game->lean = vec3_lerp(game->lean, wanted_lean(game, &players[0]), 0.2f);
    bool asked = players[0].keys || abs_float(game->lean.x) > 0.5f || platform->unattended;
    game->left_s -= TICK_S;
    if (game->left_s < -PAUSE_S && asked) {
        game->left_s = START_S;
        game->stars = 0;
        serve(game);
    } else if (game->left_s > 0 && game->sinking_s <= 0) {
        roll(game);
    } else if (game->left_s > 0 && (game->sinking_s -= TICK_S) <= 0) {
        serve(game);
    }
    bool playing = game->left_s > 0, quit = players[0].keys & APP_KEY_BACK;
    if (game->stars > game->best) {
        game->best = game->stars;
        storage_save(&platform->storage, &BEST, &game->best, 1);
    }
    if (platform->sound)
        synth_set_tune(platform->sound, playing ? &marble_tune : NULL);
    return (AppStatus){.playing = playing, .quit = quit && platform->can_quit};
}

/* A regular polygon that lies on the table. */
static void draw_flat(Scene *scene, Vec3 centre, float radius, int sides, Color color)
{
    Vec3 seen[SCENE_MAX_CORNERS];
    for (int i = 0; i < sides; i++) {
        float angle = ((float)i + 0.5f) * TURN / (float)sides;
        Vec3 out = vec3(radius * camber_cos(angle), 0, radius * camber_sin(angle));
        seen[i] = transform_point(&scene->view, vec3_add(centre, out));
    }
    scene_polygon(scene, seen, sides, color);
}

static Shape box(float x, float y, float z, Vec3 size, Color color)
{
    Transform place = transform_place(vec3(x, y, z), 0, 0, 0);
    return shape_new(SHAPE_BOX, &place, size, color);
}

static void draw_table(const Marble *game, Vec3 ball, Scene *scene)
{
    const SceneLighting light = {{-0.4f, 0.8f, -0.45f}, .light = 0xFFFFFF, .shade = 0x7868A8};
    Shape base = box(0, -0.3f, 0, vec3(8.8f, 0.6f, 8.8f), 0x18988C);
    scene_objects(scene, &(SceneObjects){&base, .shape_count = 1}, &light);
    for (int z = 0; z < 8; z++)
        for (int x = z % 2; x < 8; x += 2)
            draw_flat(scene, vec3((float)x - 3.5f, 0, (float)z - 3.5f), 0.7071f, 4, 0x24AC9C);

    Shape shapes[4 + COUNT_OF(BUMPERS)] = {
        box(-4.2f, 0.2f, 0, vec3(0.4f, 0.4f, 8), 0xF8D8A0),
        box(4.2f, 0.2f, 0, vec3(0.4f, 0.4f, 8), 0xF8D8A0),
        box(0, 0.2f, 4.2f, vec3(8.8f, 0.4f, 0.4f), 0xF8D8A0),
        box(0, 0.2f, -4.2f, vec3(8.8f, 0.4f, 0.4f), ball.z < 0.9f - HALF ? 0xFFE070 : 0xFF7048)};
    for (int i = 0; i < COUNT_OF(BUMPERS); i++) {
        draw_flat(scene, HOLES[i], 1.2f * HOLE, 16, 0x90E8D0);
        draw_flat(scene, HOLES[i], HOLE, 16, 0x181030);
        draw_flat(scene, vec3_add(BUMPERS[i], vec3(0.2f, 0, 0.1f)), 1.15f * BUMPER, 8, ALPHA_25);
        Transform post = transform_place(vec3(BUMPERS[i].x, 0.3f, BUMPERS[i].z), 0, 0, -TURN / 4);
        shapes[4 + i] = shape_new(SHAPE_ROD, &post, vec3(0.6f, 2 * BUMPER, 2 * BUMPER), 0x8860F0);
        shapes[4 + i].trim =
            within(ball, BUMPERS[i], 1.3f * (RADIUS + BUMPER)) ? 0xFFFF80 : 0xC8B0FF;
        shapes[4 + i].trimmed = SHAPE_ENDS;
    }
    float radius = game->sinking_s > 0 ? RADIUS * game->sinking_s / SINK_S : RADIUS;
    draw_flat(scene, vec3_add(ball, vec3(0.12f, 0, 0.05f)), radius, 12, ALPHA_25);
    draw_flat(scene, game->star, 0.3f, 12, ALPHA_25);

    int frame = (int)(game->ticks / 8 % 4);
    Sprite glass = gfx_sprite_part(&art_sprite, 0, 0, 32, 32);
    Sprite star = gfx_sprite_part(&art_sprite, 32 + frame % 2 * 16, frame / 2 * 16, 16, 16);
    Billboard billboards[] = {{&glass, {ball.x, radius, ball.z}, 2 * radius, 0.5f},
                              {&star, {game->star.x, 0.55f, game->star.z}, 0.95f, 0.5f}};
    scene_objects(scene, &(SceneObjects){shapes, COUNT_OF(shapes), NULL, 0, billboards, 2}, &light);
}

/* Centred on a share of the picture's width and height. A number below 0 is left off. */
static void say(DrawList *list, Point at, int size, Color color, const char *words, int number)
{
    ShortString line = {0};
    short_string_add(&line, words);
    if (number >= 0)
        short_string_add_number(&line, (uint32_t)number, 1);
    int dot = size * max_int(min_int(list->width / 320, list->height / 240), 1);
    int x = (int)(at.x * (float)list->width) - gfx_text_width(line.text) * dot / 2;
    int y = (int)(at.y * (float)list->height), shadow = (dot + 1) / 2;
    gfx_text(list, x + shadow, y + shadow, line.text, (TextStyle){dot, 0x181030, size > 2});
    gfx_text(list, x, y, line.text, (TextStyle){dot, color, size > 2});
}

static void draw(const void *state, float blend, DrawList *list)
{
    const Marble *game = state;
    gfx_gradient(list, 0, (float)list->height, 0x281858, 0xC85880);
    /* The world is the table's own, so it is the camera that leans, the other way. */
    Transform lean = transform_place(vec3(0, 0, 0), 0, 0.06f * game->lean.z, -0.11f * game->lean.x);
    Transform seat = transform_place(vec3(0, 10.5f, -9.6f), 0, -48 * DEGREE, 0);
    Transform camera = transform_chain(&lean, &seat);
    Scene scene = scene_new(list);
    scene_look(&scene, &camera, 40 * DEGREE);
    draw_table(game, vec3_lerp(game->ball_before, game->ball, blend), &scene);

    say(list, (Point){0.18f, 0.03f}, 2, 0xFFD840, "Stars ", game->stars);
    say(list, (Point){0.82f, 0.03f}, 2, 0xC8B0FF, "Best ", game->best);
    if (game->left_s > 0) {
        say(list, (Point){0.5f, 0.02f}, 3, game->left_s < 5 ? 0xFF7048 : 0xFFFFFF, "",
            1 + (int)game->left_s);
    } else {
        const char *title = game->falls + game->stars ? "Time's up" : "Marble";
        Point corner = {(float)list->width, 0.64f * (float)list->height};
        gfx_rectangle(list, (Point){0, 0.34f * (float)list->height}, corner, 0x181030 | ALPHA_75);
        say(list, (Point){0.5f, 0.38f}, 4, 0xFFFFFF, title, -1);
        say(list, (Point){0.5f, 0.56f}, 1, 0xFFD840, "Tilt, or press left or right, to play", -1);
    }
}

static void mix(void *sound, int16_t *samples, int frames)
{
    synth_render(sound, samples, frames);
}

static AppTotals totals(const void *state)
{
    const Marble *game = state;
    uint32_t hash = hash_add_float(hash_add_float(game->random.state, game->ball.x), game->ball.z);
    return (AppTotals){.score = game->best, .crashes = game->falls, .state_hash = hash};
}

/* clang-format off */
const App camber_app = {.name = "Marble", .state_size = sizeof(Marble), .sound_size = sizeof(Synth),
                        .sound_extra_size = sizeof(SynthExtra),
                        .start = start, .tick = tick, .draw = draw, .mix = mix, .totals = totals};
