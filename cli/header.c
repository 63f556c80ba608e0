#include "header.h"

#include "formats.h"

#include <string.h>

enum { LONGEST_LITERAL = 4095 }; /* What C11, 5.2.4.1 promises. */

static const char *joined(Header *h, const char *first, const char *second, const char *third)
{
    h->scratch.size = 0;
    buffer_printf(&h->scratch, "%s%s%s%s%s", first, *second ? "_" : "", second, *third ? "_" : "", third);
    return h->scratch.data;
}

const char *header_name(Header *h, const char *first, const char *second, const char *third)
{
    return c_name(&h->names, FILE_SCOPE, joined(h, first, second, third));
}

static const char *macro_name(Header *h, const char *first, const char *second, const char *third)
{
    joined(h, first, second, third);
    for (char *c = h->scratch.data; *c; c++)
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 0x20 : *c);
    return c_name(&h->names, FILE_SCOPE, h->scratch.data);
}

void header_define(Header *h, const char *owner, const char *name, const char *what, uint32_t value)
{
    if (value != SHALE_NONE)
        buffer_printf(&h->text, "#define %s %lu%s\n", macro_name(h, owner, name, what), (unsigned long)value,
                      value > INT32_MAX ? "u" : "");
}

/* Escapes have three digits, so that they take in nothing after them. Two '?' could start a trigraph. */
static void add_literal(Buffer *text, const char *string, const char *line_break)
{
    buffer_add(text, "\"");
    for (const char *c = string; *c; c++) {
        if (*c == '\n')
            buffer_printf(text, "\\n%s", c[1] ? line_break : "");
        else if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\' || (*c == '?' && c[1] == '?'))
            buffer_printf(text, "\\%03o", (unsigned char)*c);
        else
            buffer_append(text, c, 1);
    }
    buffer_add(text, "\"");
}

static void define_string(Header *h, const char *name, const char *what, const char *value)
{
    buffer_printf(&h->text, "#define %s ", macro_name(h, h->prefix, name, what));
    add_literal(&h->text, value, "");
    buffer_add(&h->text, "\n");
}

static void add_code(Header *h, const char *target, const shale_output *output)
{
    const char *name = header_name(h, h->stem, shale_stage_name(output->stage), target);
    buffer_printf(&h->text, "\nstatic const %s %s[] =\n", h->is_spirv ? "uint32_t" : "char", name);
    if (h->is_spirv) {
        add_words(&h->text, output->code, WORDS_C);
        h->text.size--;
    } else if (output->code.size <= LONGEST_LITERAL) {
        buffer_add(&h->text, "    ");
        add_literal(&h->text, output->code.data, "\"\n    \"");
    } else {
        buffer_add(&h->text, "{");
        for (const char *c = output->code.data; *c; c++)
            buffer_printf(&h->text, *c == '\n' ? "%d,\n" : "%d,", *c);
        buffer_add(&h->text, "0}");
    }
    buffer_add(&h->text, ";\n");
}

static const char *label_of(const shale_variable *varying)
{
    return varying->semantic ? varying->semantic : varying->name;
}

/* Of the varyings, a host only sees those at the program's two ends. */
static void add_stage(Header *h, const shale_stage_interface *stage, bool is_first, bool is_last)
{
    static const char *const sizes[] = {"workgroup_size_x", "workgroup_size_y", "workgroup_size_z"};
    const char *name = shale_stage_name(stage->stage);
    define_string(h, name, "entry_point", stage->entry_point);
    for (size_t i = 0; stage->workgroup_size[0] && i < COUNT_OF(sizes); i++)
        header_define(h, h->prefix, name, sizes[i], stage->workgroup_size[i]);
    for (size_t i = 0; is_first && i < stage->input_count; i++) {
        header_define(h, h->prefix, label_of(stage->inputs[i]), "location", stage->inputs[i]->location);
        if (!h->is_spirv)
            define_string(h, label_of(stage->inputs[i]), "name", stage->inputs[i]->name);
    }
    for (size_t i = 0; is_last && i < stage->output_count; i++)
        header_define(h, h->prefix, label_of(stage->outputs[i]), "output_location",
                      stage->outputs[i]->location);
}

static void add_resource(Header *h, const shale_resource *resource)
{
    const char *name = resource->name;
    if (h->is_spirv && resource->binding != SHALE_NONE)
        header_define(h, h->prefix, name, "set", resource->set);
    header_define(h, h->prefix, name, "binding", resource->binding);
    header_define(h, h->prefix, name, "location", resource->variable->location);
    header_define(h, h->prefix, name, "offset", resource->variable->offset);
    header_define(h, h->prefix, name, "attachment", resource->attachment);
    if (resource->variable->array_depth)
        header_define(h, h->prefix, name, "count", resource->variable->count);
    if (!h->is_spirv)
        define_string(h, name, "name", name);
}

void header_add_target(Header *h, const char *target, const shale_result *result)
{
    const shale_interface *program = shale_result_interface(result);
    h->is_spirv = strcmp(target, "spirv") == 0;
    Buffer label = {0};
    buffer_printf(&label, "%s%s", h->is_spirv ? "" : "glsl", target);
    /* Each target has its own layout. The first has the short names. */
    h->prefix = h->prefix ? header_name(h, h->stem, label.data, "") : h->stem;
    buffer_printf(&h->text, "\n/* Target: %s */\n\n", label.data);
    for (size_t i = 0; i < program->stage_count; i++)
        add_stage(h, program->stages[i], !i, i + 1 == program->stage_count);
    for (size_t i = 0; i < program->resource_count; i++)
        add_resource(h, program->resources[i]);
    for (size_t i = 0; i < program->specialization_constant_count; i++)
        header_define(h, h->prefix, program->specialization_constants[i]->name, "id",
                      program->specialization_constants[i]->id);
    for (size_t i = 0; i < program->resource_count; i++)
        if (program->resources[i]->instance)
            header_add_block(h, program->resources[i]->variable);
    for (size_t i = 0; i < shale_result_output_count(result); i++)
        add_code(h, label.data, shale_result_output_at(result, i));
    buffer_free(&label);
}

void header_begin(Header *h, const char *stem)
{
    *h = (Header){0};
    h->stem = header_name(h, stem, "", "");
    const char *guard = macro_name(h, h->stem, "shale_h", "");
    h->assertion = macro_name(h, h->stem, "assert", "");
    buffer_printf(
        &h->text,
        "/* Generated by shale. */\n#ifndef %s\n#define %s\n\n#include <stddef.h>\n#include <stdint.h>\n\n"
        "#ifdef __cplusplus\n#define %s(holds) static_assert(holds, #holds)\n"
        "#else\n#define %s(holds) _Static_assert(holds, #holds)\n#endif\n",
        guard, guard, h->assertion, h->assertion);
}

shale_bytes header_end(Header *h)
{
    buffer_printf(&h->text, "\n#undef %s\n#endif\n", h->assertion);
    return buffer_bytes(&h->text);
}

void header_free(Header *h)
{
    buffer_free(&h->text);
    buffer_free(&h->scratch);
    c_names_free(&h->names);
}
