#include <shale.h>
#include <stdio.h>
#include <string.h>

/* The library has functions of these names too. */
int intern(void);
int arena_free(void);

int intern(void)
{
    return 1;
}

int arena_free(void)
{
    return 2;
}

int main(void)
{
    const char *text = "#version 450\nlayout(location = 0) out float x;\nvoid main() { x = sqrt(2.25); }";
    shale_result *result = shale_compile(
        &(shale_options){.source = {text, strlen(text)}, .name = "s.frag", .emit = SHALE_EMIT_GLSL});
    bool has_compiled = shale_result_status(result) == SHALE_OK;
    (void)fputs(has_compiled ? shale_result_output(result).data : shale_result_messages(result), stdout);
    shale_result_free(result);
    return has_compiled && intern() + arena_free() == 3 ? 0 : 1;
}
