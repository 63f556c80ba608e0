/* Compiles the scene's materials, draws it with Vulkan, and writes the picture. */
#include "library.h"
#include "pipeline.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "materials FOLDER PICTURE.png [CONSTANT=VALUE]... [OPTION]...\n"
    "  --width=N, --height=N  in pixels; default: 880 by 440\n"
    "  --samples=N            draw N by N samples for each pixel; default: 3\n"
    "  --near=DISTANCE        the near plane, which cuts into the scene from about 8; default: 1\n"
    "  --device=NAME          a part of the Vulkan device's name; default: the first device";

enum { MAX_CONSTANTS = 32, MAX_EXTENT = 8192 };

typedef struct Settings {
    const char *folder, *picture, *device;
    unsigned width, height, samples;
    float near_plane;
    shale_definition constants[MAX_CONSTANTS];
    bool is_known[MAX_CONSTANTS]; /* Some material has that constant. */
    size_t constant_count;
} Settings;

static double positive_number(const char *text)
{
    char *end;
    double number = strtod(text, &end);
    if (*end || !(number > 0 && number <= MAX_EXTENT))
        fail("expected a number above 0 and up to 8192, not", text);
    return number;
}

static Settings read_settings(int argc, char **argv)
{
    if (argc < 3)
        fail("usage:", usage);
    Settings settings = {argv[1], argv[2], "", .width = 880, .height = 440, .samples = 3, .near_plane = 1};
    for (int i = 3; i < argc; i++) {
        char *name = argv[i], *value = strchr(name, '=');
        if (!value)
            fail("usage:", usage);
        *value++ = '\0';
        if (strcmp(name, "--width") == 0)
            settings.width = (unsigned)positive_number(value);
        else if (strcmp(name, "--height") == 0)
            settings.height = (unsigned)positive_number(value);
        else if (strcmp(name, "--samples") == 0)
            settings.samples = (unsigned)positive_number(value);
        else if (strcmp(name, "--near") == 0)
            settings.near_plane = (float)positive_number(value);
        else if (strcmp(name, "--device") == 0)
            settings.device = value;
        else if (name[0] != '-' && settings.constant_count < MAX_CONSTANTS)
            settings.constants[settings.constant_count++] = (shale_definition){name, value};
        else
            fail("usage:", usage);
    }
    unsigned across = settings.width * settings.samples, down = settings.height * settings.samples;
    if (across == 0 || down == 0 || across > MAX_EXTENT || down > MAX_EXTENT)
        fail("the picture must have", "from 1 to 8192 samples each way");
    return settings;
}

static shale_result *require(shale_result *result, const char *material)
{
    if (!result)
        fail("cannot compile the material", material);
    return result;
}

/* The front end runs once. A first, plain compile tells which of the settings' constants the material has. */
static shale_result *compile_material(shale_compiler *compiler, Settings *settings, const char *material)
{
    shale_result *checked = require(library_check(compiler, settings->folder, material), material);
    shale_options options = {.checked = checked, .reflect = true, .compiler = compiler};
    shale_result *general = require(library_compile(&options), material);
    const shale_interface *interface = shale_result_interface(general);

    shale_definition chosen[MAX_CONSTANTS];
    for (size_t i = 0; i < settings->constant_count; i++) {
        for (size_t j = 0; j < interface->specialization_constant_count; j++) {
            if (strcmp(settings->constants[i].name, interface->specialization_constants[j]->name) == 0) {
                chosen[options.specialization_count++] = settings->constants[i];
                settings->is_known[i] = true;
            }
        }
    }
    options.specializations = chosen;
    options.optimization = SHALE_OPTIMIZE_SPEED;
    shale_result *program = require(library_compile(&options), material);
    shale_result_free(general);
    shale_result_free(checked);
    return program;
}

/* Each pixel is the mean of its samples. */
static void write_picture(const Settings *settings, const uint8_t *rgba)
{
    size_t width = settings->width, size = 3 * width * settings->height, side = settings->samples;
    uint8_t *rgb = malloc(size);
    if (!rgb)
        fail("out of", "memory");
    for (size_t i = 0; i < size; i++) {
        size_t left = i / 3 % width * side, top = i / 3 / width * side, sum = 0;
        for (size_t sample = 0; sample < side * side; sample++)
            sum += rgba[4 * ((top + sample / side) * width * side + left + sample % side) + i % 3];
        rgb[i] = (uint8_t)((double)sum / (double)(side * side) + 0.5);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = settings->height, .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, settings->picture, 0, rgb, 0, NULL))
        fail("cannot write the picture:", image.message);
    free(rgb);
}

int main(int argc, char **argv)
{
    Settings settings = read_settings(argc, argv);
    Scene *scene = scene_create((float)settings.width / (float)settings.height, settings.near_plane);
    const size_t count = scene->object_count;

    shale_compiler *compiler = shale_compiler_create(NULL);
    shale_result *programs[MAX_OBJECTS];
    for (size_t i = 0; i < count; i++)
        programs[i] = compile_material(compiler, &settings, scene->objects[i].material);
    shale_compiler_free(compiler);
    for (size_t i = 0; i < settings.constant_count; i++) {
        if (!settings.is_known[i])
            fail("no material has the constant", settings.constants[i].name);
    }

    Gpu gpu;
    Pipeline pipelines[MAX_OBJECTS];
    gpu_open(&gpu, settings.device,
             (VkExtent2D){settings.width * settings.samples, settings.height * settings.samples});
    VkImageView texture = gpu_texture(&gpu, scene->texels, TEXTURE_SIZE);
    gpu_begin_frame(&gpu);
    for (size_t i = 0; i < count; i++) {
        pipelines[i] = pipeline_create(&gpu, programs[i]);
        pipeline_draw(&gpu, &pipelines[i], scene, &scene->objects[i], texture);
    }
    write_picture(&settings, gpu_end_frame(&gpu));

    for (size_t i = 0; i < count; i++) {
        pipeline_destroy(&gpu, &pipelines[i]);
        shale_result_free(programs[i]);
    }
    gpu_close(&gpu);
    scene_free(scene);
    return 0;
}
