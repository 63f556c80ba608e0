/* The scene, as plain data with names. It knows neither Vulkan nor where a shader wants anything. */
#ifndef SCENE_H
#define SCENE_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_VALUES = 8, MAX_OBJECTS = 8, TEXTURE_SIZE = 64 };

/* A uniform or a vertex stream: its numbers in order, without padding, a matrix by column. */
typedef struct Value {
    const char *name;
    float *numbers;
    size_t count;
} Value;

typedef struct Values {
    Value items[MAX_VALUES];
    size_t count;
} Values;

/* Every three vertices are a triangle. */
typedef struct Object {
    const char *material;
    Values streams, uniforms;
    uint32_t vertex_count;
} Object;

typedef struct Scene {
    Object objects[MAX_OBJECTS];
    size_t object_count;
    Values uniforms; /* Those of all objects. */
    const char *texture_name;
    uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE * 4];
} Scene;

/* Clip space is Vulkan's: y points down, and depth runs from 0 at the near plane to 1. */
Scene *scene_create(float aspect, float near_plane);
void scene_free(Scene *scene);

/* NULL if there is none of that name. */
const Value *values_find(const Values *values, const char *name);

#endif
