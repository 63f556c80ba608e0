/* Prints the small pieces of the text form: names, attributes, types and constants. */
#include "ir/printer.h"

#include <inttypes.h>
#include <math.h>

void printer_add(Printer *printer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_vprintf(printer->arena, printer->out, format, args);
    va_end(args);
}

static void print_string(Printer *printer, const char *text, size_t length)
{
    printer_add(printer, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        if (c == '"' || c == '\\' || c == '\n')
            printer_add(printer, "\\%c", c == '\n' ? 'n' : c);
        else if (c < ' ' || c > '~')
            printer_add(printer, "\\x%02x", c);
        else
            vec_push(printer->arena, printer->out, text[i]);
    }
    printer_add(printer, "\"");
}

void printer_name(Printer *printer, const char *name)
{
    const char *end = name;
    while (syntax_is_name_character(*end))
        end++;
    if (*end || end == name || syntax_is_digit(*name))
        print_string(printer, name, strlen(name));
    else
        printer_add(printer, "%s", name);
}

void printer_define(Printer *printer, Namespace *space, const void *object, const char *name)
{
    Text *out = printer->out;
    uint32_t start = out->count;
    printer_add(printer, "%c", space->sigil);
    if (name && *name) {
        printer_name(printer, name);
        const Name *key = intern(printer->module->context, name, strlen(name));
        uint32_t namesakes = map_at(printer->arena, &space->taken, key)->count++;
        if (namesakes)
            printer_add(printer, ".%u", namesakes);
    } else {
        printer_add(printer, "%u", ++space->unnamed);
    }
    printer_entry(printer, object)->value =
        arena_string(printer->arena, out->items + start, out->count - start);
}

/* Only an invalid module uses what has no label yet. */
void printer_label(Printer *printer, const void *object)
{
    const char *label = printer_entry(printer, object)->value;
    text_add(printer->arena, printer->out, label ? label : "<undefined>");
}

void printer_flags(Printer *printer, Spellings words, uint64_t bits)
{
    for (; bits && *words; bits >>= 1, words += strlen(words) + 1)
        if (bits & 1)
            printer_add(printer, " %s", words);
}

/* Returns the bits of the value that it did not show. */
static uint32_t print_field(Printer *printer, const ImmediateField *field, const Type *type, uint32_t value)
{
    switch (field->form) {
    case FIELD_NUMBER: printer_add(printer, " %s=%u", field->key, value); break;
    case FIELD_FLAGS: printer_flags(printer, field->words, value); break;
    case FIELD_CHOICE:
        if (value >= spelling_count(field->words))
            return value;
        printer_add(printer, " %s=%s", field->key, spelling_at(field->words, value));
        break;
    case FIELD_LANES:
        printer_add(printer, " %s=", field->key);
        for (uint32_t i = 0; i < type->rows; i++) {
            printer_add(printer, "%u", shuffle_lane(value, i));
            value ^= shuffle_lane(value, i) << 4 * i;
        }
        return value;
    }
    return 0;
}

void printer_immediate(Printer *printer, Op op, const Type *type, uint32_t immediate)
{
    for (const ImmediateField *field = NULL; (field = immediate_next_field(op, field));) {
        uint32_t value = immediate_field_value(field, immediate);
        immediate ^= (value ^ print_field(printer, field, type, value)) << field->shift;
    }
    if (immediate)
        printer_add(printer, " immediate=%u", immediate);
}

void printer_decorations(Printer *printer, const Decorations *decorations)
{
    if (decorations->builtin)
        printer_add(printer, " builtin=%s", spelling_at(builtin_spellings, decorations->builtin));
    for (uint32_t i = 0; i < DECO_COUNT; i++)
        if (has_decoration(decorations, (DecorationValue)i))
            printer_add(printer, " %s=%u", spelling_at(decoration_value_spellings, i),
                        decorations->values[i]);
    if (decorations->format)
        printer_add(printer, " format=%s", spelling_at(format_spellings, decorations->format));
    printer_flags(printer, decoration_flag_spellings, decorations->flags);
}

static void print_array(Printer *printer, const Type *type)
{
    printer_add(printer, "[");
    if (type->specialized_length && printer_entry(printer, type->specialized_length)->value)
        printer_label(printer, type->specialized_length);
    else if (type->length)
        printer_add(printer, "%u", type->length);
    if (type->reserved_length != type->length)
        printer_add(printer, " reserved=%u", type->reserved_length);
    printer_add(printer, "]");
    printer_type(printer, type->element);
}

static void print_struct(Printer *printer, const Type *type)
{
    if (type->record->is_pair) {
        for (uint32_t i = 0; i < 2; i++) {
            printer_add(printer, i ? ", " : "pair<");
            printer_type(printer, type_part(type, i));
        }
        printer_add(printer, ">");
    } else if (printer_entry(printer, type)->value) {
        printer_label(printer, type);
    } else {
        printer_add(printer, "#%s", type->record->name ? type->record->name : "");
    }
}

void printer_type(Printer *printer, const Type *type)
{
    const char *scalar = spelling_at(scalar_spellings, type->scalar);
    switch (type->kind) {
    case TYPE_SCALAR: printer_add(printer, "%s", scalar); break;
    case TYPE_VECTOR: printer_add(printer, "%sx%d", scalar, type->rows); break;
    case TYPE_MATRIX: printer_add(printer, "%sx%dx%d", scalar, type->columns, type->rows); break;
    case TYPE_ARRAY: print_array(printer, type); break;
    case TYPE_STRUCT: print_struct(printer, type); break;
    case TYPE_REFERENCE:
        printer_add(printer, "ref<");
        printer_type(printer, type->element);
        printer_add(printer, ">");
        break;
    case TYPE_IMAGE:
        printer_add(printer, "image<%s %s", scalar, spelling_at(dim_spellings, type->dim));
        printer_flags(printer, image_flag_spellings, type->image);
        printer_add(printer, ">");
        break;
    default: printer_add(printer, "%s", spelling_at(fixed_type_spellings, type->id - TYPE_ID_VOID));
    }
}

const char *ir_type_text(Module *module, const Type *type)
{
    Text text = {0};
    printer_type(&(Printer){module, module->arena, &text}, type);
    return text_string(module->arena, &text);
}

/* Any NaN but the usual one is shown by its bits. */
static bool has_decimal_form(Scalar scalar, uint64_t bits)
{
    return scalar_from_double(scalar, scalar_to_double(scalar, bits)) == bits;
}

static void print_float(Printer *printer, double value, bool is_single)
{
    if (!isfinite(value)) {
        printer_add(printer, isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
        return;
    }
    uint32_t start = printer->out->count;
    text_add_float(printer->arena, printer->out, value, is_single);
    if (!strpbrk(text_string(printer->arena, printer->out) + start, ".e"))
        printer_add(printer, ".0");
}

static void print_component(Printer *printer, Scalar scalar, uint64_t bits)
{
    if (scalar == SCALAR_BOOL)
        printer_add(printer, bits ? "true" : "false");
    else if (scalar_in(scalar, SCALARS_SIGNED))
        printer_add(printer, "%" PRId64, (int64_t)bits);
    else if (scalar_in(scalar, SCALARS_UNSIGNED))
        printer_add(printer, "%" PRIu64, bits);
    else if (has_decimal_form(scalar, bits))
        print_float(printer, scalar_to_double(scalar, bits), scalar != SCALAR_F64);
    else
        printer_add(printer, "0x%" PRIx64, bits);
}

static bool needs_no_type(const Constant *constant)
{
    const Type *type = constant->type;
    return type == TYPE_OF_BOOL || type == TYPE_OF_INT || type == TYPE_OF_UINT ||
           (type == TYPE_OF_FLOAT && has_decimal_form(SCALAR_F32, constant->bits[0]));
}

static uint32_t parts_to_show(const Constant *constant)
{
    if (constant->kind != CONSTANT_NUMERIC)
        return constant->count;
    for (uint32_t i = 1; i < constant->count; i++)
        if (constant->bits[i] != constant->bits[0])
            return constant->count;
    return 1;
}

void printer_literal(Printer *printer, const Constant *constant)
{
    if (constant->kind == CONSTANT_STRING) {
        print_string(printer, constant->name, constant->count);
        return;
    }
    if (needs_no_type(constant)) {
        print_component(printer, constant->type->scalar, constant->bits[0]);
        if (constant->type == TYPE_OF_UINT)
            printer_add(printer, "u");
        return;
    }
    printer_type(printer, constant->type);
    printer_add(printer, "(");
    for (uint32_t i = 0, count = parts_to_show(constant); i < count; i++) {
        printer_add(printer, "%s", i ? ", " : "");
        if (constant->kind == CONSTANT_NUMERIC)
            print_component(printer, constant->type->scalar, constant->bits[i]);
        else
            printer_constant(printer, constant->parts[i]);
    }
    printer_add(printer, ")");
}

void printer_constant(Printer *printer, const Constant *constant)
{
    if (constant_is_specialized(constant) || printer_entry(printer, constant)->value)
        printer_label(printer, constant);
    else
        printer_literal(printer, constant);
}
