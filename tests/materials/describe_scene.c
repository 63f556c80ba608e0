/* Prints the materials example's scene as JSON, so that the tests can draw it with other APIs.
 * Usage: describe_scene ASPECT NEAR_PLANE */
#include "scene.h"

#include <stdio.h>
#include <stdlib.h>

static void print_values(const char *key, const Values *values)
{
    printf("\"%s\": {", key);
    for (size_t i = 0; i < values->count; i++) {
        const Value *value = &values->items[i];
        printf("%s\"%s\": [", i ? ", " : "", value->name);
        for (size_t j = 0; j < value->count; j++)
            printf("%s%.9g", j ? "," : "", value->numbers[j]);
        printf("]");
    }
    printf("}, ");
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    Scene *scene = scene_create(strtof(argv[1], NULL), strtof(argv[2], NULL));
    printf("{");
    print_values("uniforms", &scene->uniforms);
    printf("\"objects\": [");
    for (size_t i = 0; i < scene->object_count; i++) {
        const Object *object = &scene->objects[i];
        printf("%s{", i ? ", " : "");
        print_values("streams", &object->streams);
        print_values("uniforms", &object->uniforms);
        printf("\"material\": \"%s\", \"vertex_count\": %u}", object->material,
               (unsigned)object->vertex_count);
    }
    printf("], \"texture_name\": \"%s\", \"texture_size\": %d, \"texels\": [", scene->texture_name,
           TEXTURE_SIZE);
    for (size_t i = 0; i < sizeof scene->texels; i++)
        printf("%s%d", i ? "," : "", scene->texels[i]);
    printf("]}\n");
    scene_free(scene);
    return 0;
}
