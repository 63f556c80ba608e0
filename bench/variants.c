/* Makes optimized SPIR-V for many specializations of one material, from one checked result. variants.py runs
 * it. Usage: bench_variants FOLDER MATERIAL LIST Each line of LIST is a variant: NAME=VALUE, separated by
 * spaces. Prints the bytes of SPIR-V of each. */
#include "library.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CONSTANTS = 32, MAX_LINE_SIZE = 1024 };

static bool make_variant(shale_compiler *compiler, const shale_result *checked, char *line)
{
    shale_definition constants[MAX_CONSTANTS];
    size_t count = 0, size = 0;
    for (char *name = strtok(line, "= \n"); name && count < MAX_CONSTANTS; name = strtok(NULL, "= \n"))
        constants[count++] = (shale_definition){name, strtok(NULL, " \n")};
    shale_result *result = library_compile(&(shale_options){
        .checked = checked,
        .optimization = SHALE_OPTIMIZE_SPEED,
        .specializations = constants,
        .specialization_count = count,
        .compiler = compiler,
    });
    if (!result)
        return false;
    for (size_t i = 0; i < shale_result_output_count(result); i++)
        size += shale_result_output_at(result, i)->code.size;
    printf("%zu\n", size);
    shale_result_free(result);
    return true;
}

int main(int argc, char **argv)
{
    FILE *list = argc == 4 ? fopen(argv[3], "r") : NULL;
    if (!list) {
        fputs("usage: bench_variants FOLDER MATERIAL LIST\n", stderr);
        return 2;
    }
    shale_compiler *compiler = shale_compiler_create(NULL);
    shale_result *checked = library_check(compiler, argv[1], argv[2]);
    bool is_ok = checked != NULL;
    char line[MAX_LINE_SIZE];
    while (is_ok && fgets(line, sizeof line, list))
        is_ok = make_variant(compiler, checked, line);
    shale_result_free(checked);
    shale_compiler_free(compiler);
    fclose(list);
    return is_ok ? 0 : 1;
}
