/* The shapes that effects are made of. They are no surfaces, so a watcher does not see them. */
#pragma once

#include "scene/scene.h"

/* `flatness` is its height over its width. */
void draw_ball(const Scene *scene, Vec3 seen, float radius_m, float flatness, Color color);

/* It is `half_width` pixels to each side at `from`, and comes to a point at `to`. */
void draw_sliver(DrawList *list, Point from, Point to, float half_width, Color color);

/* A sliver between two points of what `place` places. */
void draw_streak(const Scene *scene, const Transform *place, Vec3 from, Vec3 to, float half_width_m,
                 Color color);
