/* A tentacle among a few balls on a floor, all made from formulas. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BONE_COUNT = 8, CAPSULE_COUNT = 14, INFLUENCES = 4 };

#define PI 3.14159265F
#define BONE_LENGTH 0.62F
#define TENTACLE_LENGTH (BONE_COUNT * BONE_LENGTH)

typedef struct Matrix {
    float columns[4][4];
} Matrix;

typedef struct Vertex {
    float position[3], normal[3], uv[2], joints[INFLUENCES], weights[INFLUENCES];
} Vertex;

typedef struct Capsule {
    float start[4], end[4];
} Capsule;

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        abort();
    return memory;
}

static float *add_value(Values *values, const char *name, size_t size)
{
    Value *value = &values->items[values->count++];
    *value = (Value){name, allocate(size), size / sizeof(float)};
    return value->numbers;
}

#define ADD_VALUE(values, name, data) memcpy(add_value(values, name, sizeof(data)), &(data), sizeof(data))

const Value *values_find(const Values *values, const char *name)
{
    for (size_t i = 0; i < values->count; i++) {
        if (strcmp(values->items[i].name, name) == 0)
            return &values->items[i];
    }
    return NULL;
}

static Matrix product(Matrix a, Matrix b)
{
    Matrix result = {{{0}}};
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i < 4; i++)
                result.columns[column][row] += a.columns[i][row] * b.columns[column][i];
        }
    }
    return result;
}

static Matrix placement(float x, float y, float z, float scale)
{
    return (Matrix){{{scale, 0, 0, 0}, {0, scale, 0, 0}, {0, 0, scale, 0}, {x, y, z, 1}}};
}

static Matrix rotation(int axis, float angle)
{
    Matrix result = placement(0, 0, 0, 1);
    int a = (axis + 1) % 3, b = (axis + 2) % 3;
    result.columns[a][a] = result.columns[b][b] = cosf(angle);
    result.columns[a][b] = sinf(angle);
    result.columns[b][a] = -sinf(angle);
    return result;
}

/* Each shape is a function of the unit square. */

static Vertex floor_at(float u, float v)
{
    float x = 240 * (u - 0.5F), z = 240 * (v - 0.5F);
    return (Vertex){{x, 0, z}, {0, 1, 0}, {0.6F * (x + z), 0.6F * (x - z)}};
}

static Vertex ball_at(float u, float v)
{
    float x = sinf(PI * v) * cosf(2 * PI * u), y = -cosf(PI * v), z = sinf(PI * v) * sinf(2 * PI * u);
    return (Vertex){{x, y, z}, {x, y, z}, {u, v}};
}

static float tentacle_radius(float v)
{
    return (0.46F * (1 - 0.8F * v) + 0.2F * expf(-18 * v)) * sqrtf(fmaxf(1 - powf(v, 24), 0));
}

/* It stands upright. The four nearest bones share a vertex, by the weights of a cubic B-spline. */
static Vertex tentacle_at(float u, float v)
{
    float x = -cosf(2 * PI * u), z = sinf(2 * PI * u), radius = tentacle_radius(v);
    Vertex vertex = {{radius * x, TENTACLE_LENGTH * v, radius * z},
                     {x, 0.08F + 0.7F * expf(-18 * v) + powf(v, 60), z},
                     {u, v}};
    float along = v * BONE_COUNT - 0.5F, nearest = roundf(along), side = along < nearest ? -1 : 1;
    const float steps[INFLUENCES] = {0, 1, -1, 2};
    for (int i = 0; i < INFLUENCES; i++) {
        float bone = nearest + side * steps[i], distance = fabsf(bone - along);
        vertex.joints[i] = fminf(fmaxf(bone, 0), BONE_COUNT - 1);
        vertex.weights[i] = (powf(2 - distance, 3) - 4 * powf(fmaxf(1 - distance, 0), 3)) / 6;
    }
    return vertex;
}

static Object *add_object(Scene *scene, const char *material, Matrix model, Vertex (*shape)(float, float),
                          uint32_t across, uint32_t along)
{
    static const struct {
        const char *name;
        size_t offset, size;
    } fields[] = {
#define FIELD(name) {#name, offsetof(Vertex, name), sizeof((Vertex *)NULL)->name}
        FIELD(position), FIELD(normal), FIELD(uv), FIELD(joints), FIELD(weights),
    };
    static const uint32_t corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    enum { FIELD_COUNT = sizeof fields / sizeof *fields };

    Object *object = &scene->objects[scene->object_count++];
    object->material = material;
    object->vertex_count = 6 * across * along;
    ADD_VALUE(&object->uniforms, "model", model);
    char *streams[FIELD_COUNT];
    for (int f = 0; f < FIELD_COUNT; f++)
        streams[f] =
            (char *)add_value(&object->streams, fields[f].name, object->vertex_count * fields[f].size);
    for (uint32_t i = 0; i < object->vertex_count; i++) {
        uint32_t column = i / 6 % across + corners[i % 6][0], row = i / 6 / across + corners[i % 6][1];
        Vertex vertex = shape((float)column / across, (float)row / along);
        for (int f = 0; f < FIELD_COUNT; f++)
            memcpy(streams[f] + i * fields[f].size, (char *)&vertex + fields[f].offset, fields[f].size);
    }
    return object;
}

static void add_tentacle(Scene *scene, Capsule capsules[BONE_COUNT])
{
    static const float bends[BONE_COUNT] = {0, 0.34F, -0.05F, -0.38F, -0.6F, -0.85F, -1.05F, -1.25F};
    Matrix model = product(placement(-0.35F, -0.1F, -0.9F, 1), rotation(1, -0.6F));
    Matrix bones[BONE_COUNT], joint = placement(0, 0, 0, 1);
    for (int i = 0; i < BONE_COUNT; i++) {
        joint = product(joint, rotation(2, bends[i]));
        bones[i] = product(joint, placement(0, -BONE_LENGTH * i, 0, 1));
        memcpy(capsules[i].start, product(model, joint).columns[3], sizeof capsules[i].start);
        joint = product(joint, placement(0, BONE_LENGTH, 0, 1));
        memcpy(capsules[i].end, product(model, joint).columns[3], sizeof capsules[i].end);
        /* A little thinner than the skin, which must not lie in their shadow. */
        capsules[i].start[3] = 0.85F * tentacle_radius((float)i / BONE_COUNT);
        capsules[i].end[3] = 0.85F * tentacle_radius((i + 1.0F) / BONE_COUNT);
    }
    ADD_VALUE(&add_object(scene, "tentacle", model, tentacle_at, 24, 64)->uniforms, "bones", bones);
}

static void add_balls(Scene *scene, Capsule *capsules)
{
    static const struct {
        const char *material;
        float x, z, radius, color[3], vein[3];
    } balls[CAPSULE_COUNT - BONE_COUNT] = {
        {"gold", 1.15F, 0.35F, 0.8F},
        {"marble", -1.75F, 0.5F, 0.8F, {0.7F, 0.68F, 0.62F}, {0.03F, 0.04F, 0.06F}},
        {"snowy", 2.95F, -0.6F, 0.85F, {0.01F, 0.03F, 0.12F}, {0.1F, 0.3F, 0.5F}},
        {"toon", -3.35F, -0.7F, 0.65F, {0.02F, 0.3F, 0.33F}},
        {"marble", -0.85F, 1.95F, 0.36F, {0.005F, 0.1F, 0.035F}, {0.25F, 0.55F, 0.3F}},
        {"toon", 2.35F, 1.6F, 0.28F, {0.7F, 0.1F, 0.02F}},
    };
    for (size_t i = 0; i < sizeof balls / sizeof *balls; i++) {
        float x = balls[i].x, z = balls[i].z, radius = balls[i].radius;
        Object *ball = add_object(scene, balls[i].material, placement(x, radius, z, radius), ball_at, 48, 24);
        ADD_VALUE(&ball->uniforms, "paint", balls[i].color);
        ADD_VALUE(&ball->uniforms, "stone", balls[i].color);
        ADD_VALUE(&ball->uniforms, "vein", balls[i].vein);
        capsules[i] = (Capsule){{x, radius, z, radius}, {x, radius, z, radius}};
    }
}

static void add_camera(Scene *scene, float aspect, float near_plane)
{
    const float eye[3] = {0, 4.2F, 10}, pitch = 0.292F, zoom = 4.75F, far_plane = 200;
    float depth = far_plane / (near_plane - far_plane);
    Matrix projection = {
        {{zoom / aspect, 0, 0, 0}, {0, -zoom, 0, 0}, {0, 0, depth, -1}, {0, 0, near_plane * depth, 0}}};
    Matrix view = product(rotation(0, pitch), placement(-eye[0], -eye[1], -eye[2], 1));
    Matrix view_projection = product(projection, view);
    ADD_VALUE(&scene->uniforms, "view_projection", view_projection);
    ADD_VALUE(&scene->uniforms, "eye", eye);
}

static void add_lighting(Scene *scene)
{
    static const float lights[4][2][3] = {
        {{-0.600F, 0.700F, 0.387F}, {1.5F, 1.25F, 0.95F}},
        {{0.750F, 0.450F, -0.485F}, {0.2F, 0.3F, 0.5F}},
        {{0.640F, 0.300F, 0.707F}, {0.16F, 0.11F, 0.09F}},
        {{-0.700F, 0.300F, -0.648F}, {0.5F, 0.1F, 0.3F}},
    };
    static const float zenith[3] = {0.2F, 0.25F, 0.36F}, horizon[3] = {0.17F, 0.2F, 0.27F},
                       ground[3] = {0.11F, 0.09F, 0.08F};
    ADD_VALUE(&scene->uniforms, "lights", lights);
    ADD_VALUE(&scene->uniforms, "zenith", zenith);
    ADD_VALUE(&scene->uniforms, "horizon", horizon);
    ADD_VALUE(&scene->uniforms, "ground", ground);
}

Scene *scene_create(float aspect, float near_plane)
{
    Scene *scene = allocate(sizeof *scene);
    Capsule capsules[CAPSULE_COUNT];
    add_tentacle(scene, capsules);
    add_balls(scene, capsules + BONE_COUNT);
    add_object(scene, "tiles", placement(0, 0, 0, 1), floor_at, 32, 32);
    ADD_VALUE(&scene->uniforms, "capsules", capsules);
    add_camera(scene, aspect, near_plane);
    add_lighting(scene);

    scene->texture_name = "random_values";
    uint32_t state = 1;
    for (size_t i = 0; i < sizeof scene->texels; i++) {
        state = state * 1664525 + 1013904223;
        scene->texels[i] = state >> 24;
    }
    return scene;
}

static void values_free(const Values *values)
{
    for (size_t i = 0; i < values->count; i++)
        free(values->items[i].numbers);
}

void scene_free(Scene *scene)
{
    for (size_t i = 0; i < scene->object_count; i++) {
        values_free(&scene->objects[i].streams);
        values_free(&scene->objects[i].uniforms);
    }
    values_free(&scene->uniforms);
    free(scene);
}
