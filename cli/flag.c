#include "flag.h"

#include "platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void *field_of(const Parser *p)
{
    return (char *)p->command + p->flag->field;
}

static bool invalid_value(const Parser *p, const char *expected)
{
    return usage_error("invalid value '%s' for '%s'; expected %s", p->value, p->flag->name, expected);
}

bool take_value(Parser *p)
{
    if (!*p->next)
        return usage_error("'%s' needs a value", p->flag->name);
    p->value = *p->next++;
    return true;
}

/* With `takes_units`, the suffixes k, M and G multiply by powers of 1024. */
static bool read_number(const char *text, bool takes_units, uint64_t largest, uint64_t *number)
{
    static const char units[] = "kMG";
    char *end;
    errno = 0;
    uint64_t digits = strtoull(text, &end, 10);
    const char *unit = takes_units && *end ? strchr(units, *end) : NULL;
    int shift = unit ? 10 * (int)(unit - units + 1) : 0;
    *number = digits << shift;
    return *text >= '0' && *text <= '9' && !errno && !end[unit != NULL] && digits <= largest >> shift;
}

bool set_true(Parser *p)
{
    *(bool *)field_of(p) = true;
    return true;
}

bool set_constant(Parser *p)
{
    *(int *)field_of(p) = p->flag->constant;
    return true;
}

bool set_string(Parser *p)
{
    *(const char **)field_of(p) = p->value;
    return *p->value || usage_error("'%s' needs a value", p->flag->name);
}

bool set_count(Parser *p)
{
    uint64_t count;
    if (!read_number(p->value, false, UINT32_MAX, &count) || !count)
        return invalid_value(p, "a positive number");
    *(uint32_t *)field_of(p) = (uint32_t)count;
    return true;
}

bool set_size(Parser *p)
{
    uint64_t size;
    if (!read_number(p->value, true, SIZE_MAX, &size) || !size)
        return invalid_value(p, "a positive number, which k, M or G may follow");
    *(size_t *)field_of(p) = (size_t)size;
    return true;
}

bool set_stage(Parser *p)
{
    p->command->settings.stage = shale_stage_from_name(p->value);
    return p->command->settings.stage || invalid_value(p, "a stage, such as vert, frag or comp");
}

bool set_choice(Parser *p)
{
    const Choice *choice = p->flag->choices;
    while (choice->name && strcmp(choice->name, p->value) != 0)
        choice++;
    *(int *)field_of(p) = choice->value;
    return choice->name || invalid_value(p, p->flag->placeholder);
}

bool add_string(Parser *p)
{
    buffer_append(field_of(p), &p->value, sizeof p->value);
    return true;
}

bool add_header_targets(Parser *p)
{
    Buffer *targets = field_of(p);
    for (const char *rest = p->value;; rest++) {
        size_t length = strcspn(rest, ",");
        char *target = copy_string(rest, length);
        buffer_append(targets, (void *)&target, sizeof target);
        if (strcmp(target, "spirv") != 0 && !strspn(target, "1234"))
            return invalid_value(p, "'spirv' and versions of GLSL, with commas between them");
        for (char **other = (void *)targets->data; *other != target; other++)
            if (strcmp(*other, target) == 0)
                return invalid_value(p, "each target once");
        rest += length;
        if (!*rest)
            return true;
    }
}

static void append_definition(Buffer *definitions, const char *text)
{
    char *name = copy_text(text), *equals = strchr(name, '=');
    if (equals)
        *equals = 0;
    buffer_append(definitions, &(shale_definition){name, equals ? equals + 1 : NULL},
                  sizeof(shale_definition));
}

bool add_macro(Parser *p)
{
    append_definition(field_of(p), p->value);
    return strcspn(p->value, "=") || invalid_value(p, p->flag->placeholder);
}

bool add_definition(Parser *p)
{
    const char *equals = strchr(p->value, '=');
    return equals && equals[1] ? add_macro(p) : invalid_value(p, p->flag->placeholder);
}

/* Appends the next word and steps past it. Returns whether there was one. */
static bool copy_word(Buffer *buffer, const char **text)
{
    static const char spaces[] = " \t\r\n";
    *text += strspn(*text, spaces);
    size_t length = strcspn(*text, spaces);
    buffer_append(buffer, *text, length);
    *text += length;
    return length;
}

/* glslc names a limit as its built-in constant, without the "gl_". Its lists also have limits of mesh shaders
 * and glslang's switches, which start in lower case; neither has a constant, and nothing is checked by them.
 */
static bool add_limits_in(Parser *p, const char *rest)
{
    Buffer definition = {0};
    bool is_valid = true;
    for (; is_valid; definition.size = 0) {
        buffer_add(&definition, "gl_");
        if (!copy_word(&definition, &rest))
            break;
        buffer_add(&definition, "=");
        is_valid = copy_word(&definition, &rest);
        const char *name = buffer_string(&definition) + strlen("gl_");
        bool is_switch = *name >= 'a' && (strstr(name, "Loops=") || strstr(name, "Indexing="));
        if (!is_switch && !strstr(name, "MaxMesh") && !strstr(name, "MaxTask"))
            append_definition(field_of(p), definition.data);
    }
    buffer_free(&definition);
    return is_valid || invalid_value(p, "pairs of a name and a number");
}

bool add_glslc_limits(Parser *p)
{
    return add_limits_in(p, p->value);
}

bool add_limit_file(Parser *p)
{
    Buffer text = {0};
    int error = platform_read_input(p->value, &text, &(FileId){0});
    bool is_valid = error ? usage_error("cannot read '%s': %s", p->value, strerror(error))
                          : add_limits_in(p, buffer_string(&text));
    buffer_free(&text);
    return is_valid;
}

bool add_binding_base(Parser *p)
{
    shale_stage stage = shale_stage_from_name(p->value);
    uint64_t base;
    if (stage && !take_value(p))
        return false;
    if (!read_number(p->value, false, UINT32_MAX, &base))
        return invalid_value(p, p->flag->placeholder);
    buffer_append(field_of(p),
                  &(shale_binding_base){stage, (shale_resource_kind)p->flag->constant, (uint32_t)base},
                  sizeof(shale_binding_base));
    return true;
}

bool set_false(Parser *p)
{
    *(bool *)field_of(p) = false;
    return true;
}

bool add_register_shift(Parser *p)
{
    uint64_t shift, space = SHALE_ALL_SPACES;
    if (!read_number(p->value, false, UINT32_MAX, &shift))
        return invalid_value(p, p->flag->placeholder);
    if (!take_value(p))
        return false;
    if (strcmp(p->value, "all") != 0 && !read_number(p->value, false, SHALE_ALL_SPACES - 1, &space))
        return invalid_value(p, p->flag->placeholder);
    buffer_append(field_of(p),
                  &(shale_register_shift){(char)p->flag->constant, (uint32_t)space, (uint32_t)shift},
                  sizeof(shale_register_shift));
    return true;
}

static bool read_register(const char *text, uint64_t *number)
{
    return text && *text && strchr("btsu", *text) && read_number(text + 1, false, UINT32_MAX, number);
}

/* The list ends at the first argument that is no register. */
bool add_register_bindings(Parser *p)
{
    shale_stage stage = shale_stage_from_name(p->value);
    uint64_t number, set, binding;
    if (stage && !take_value(p))
        return false;
    do {
        char letter = *p->value;
        if (!read_register(p->value, &number) || !*p->next || !p->next[1] ||
            !read_number(p->value = *p->next++, false, UINT32_MAX, &set) ||
            !read_number(p->value = *p->next++, false, UINT32_MAX, &binding))
            return invalid_value(p, "a register, a set and a binding, such as 't0 1 2'");
        shale_register_binding given = {stage, letter, (uint32_t)number, (uint32_t)set, (uint32_t)binding};
        buffer_append(field_of(p), &given, sizeof given);
    } while (read_register(*p->next, &number) && take_value(p));
    return true;
}
