/* The C structs that lie in memory as blocks do. Every gap is a member, so C adds no padding of its own. */
#include "header.h"

#include <stdlib.h>

static const struct {
    const char *name;
    uint32_t size;
} scalars[] = {
    [SHALE_SCALAR_BOOL] = {"uint32_t", 4},   [SHALE_SCALAR_INT8] = {"int8_t", 1},
    [SHALE_SCALAR_UINT8] = {"uint8_t", 1},   [SHALE_SCALAR_INT16] = {"int16_t", 2},
    [SHALE_SCALAR_UINT16] = {"uint16_t", 2}, [SHALE_SCALAR_INT32] = {"int32_t", 4},
    [SHALE_SCALAR_UINT32] = {"uint32_t", 4}, [SHALE_SCALAR_INT64] = {"int64_t", 8},
    [SHALE_SCALAR_UINT64] = {"uint64_t", 8}, [SHALE_SCALAR_FLOAT16] = {"uint16_t", 2},
    [SHALE_SCALAR_FLOAT32] = {"float", 4},   [SHALE_SCALAR_FLOAT64] = {"double", 8},
};

/* The C type of one element of a variable. */
typedef struct Element {
    const char *name;
    uint64_t size;
    uint32_t alignment;
    uint32_t lines, width; /* Its own dimensions; 1 is none. */
} Element;

typedef struct Field {
    const shale_variable *member;
    size_t index;
    const char *name;
} Field;

typedef struct Struct {
    const char *name;
    uint32_t scope, alignment;
    uint64_t end;
    bool is_packed;
    Buffer body, checks;
} Struct;

static Element add_struct(Header *h, const char *name, const shale_variable *variable, uint64_t size,
                          bool may_grow);

static uint64_t inner_count(const shale_variable *variable)
{
    uint64_t count = 1;
    for (size_t i = 1; i < variable->array_depth && count <= UINT32_MAX; i++)
        count *= variable->array_lengths[i];
    return count ? count : 1;
}

/* With the padding that follows it in an array. */
static uint64_t element_size(const shale_variable *variable)
{
    return variable->array_depth ? variable->array_stride / inner_count(variable) : variable->size;
}

/* A padded scalar, vector or line of a matrix is widened. */
static Element element_of(Header *h, const char *owner, const shale_variable *variable)
{
    uint64_t size = element_size(variable);
    if (!variable->scalar)
        return add_struct(h, header_name(h, owner, variable->name, ""), variable, size, false);
    uint32_t unit = scalars[variable->scalar].size, lines = 1;
    if (variable->matrix_stride != SHALE_NONE) {
        lines = variable->row_major ? variable->rows : variable->columns;
        size = (uint64_t)lines * variable->matrix_stride;
    }
    return (Element){scalars[variable->scalar].name, size, unit, lines, (uint32_t)(size / lines / unit)};
}

static void add_dimensions(Buffer *text, const uint32_t *lengths, size_t count, const Element *element)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(text, "[%lu]", (unsigned long)lengths[i]);
    if (element->lines > 1)
        buffer_printf(text, "[%lu]", (unsigned long)element->lines);
    if (element->width > 1)
        buffer_printf(text, "[%lu]", (unsigned long)element->width);
}

static void pad(Header *h, Struct *s, uint64_t offset)
{
    if (offset <= s->end)
        return;
    buffer_printf(&s->body, "    uint8_t %s[%llu];\n", c_name(&h->names, s->scope, "padding"),
                  (unsigned long long)(offset - s->end));
    s->end = offset;
}

/* At the struct's end. The caller ends the line. */
static void add_field(Header *h, Struct *s, const char *name, const Element *element, const uint32_t *lengths,
                      size_t depth)
{
    uint64_t size = element->size;
    for (size_t i = 0; i < depth; i++)
        size *= lengths[i];
    buffer_printf(&s->body, "    %s %s", element->name, name);
    add_dimensions(&s->body, lengths, depth, element);
    buffer_add(&s->body, ";");
    buffer_printf(&s->checks, "%s(offsetof(%s, %s) == %llu);\n", h->assertion, s->name, name,
                  (unsigned long long)s->end);
    s->is_packed |= s->end % element->alignment != 0;
    s->alignment = element->alignment > s->alignment ? element->alignment : s->alignment;
    s->end += size;
}

/* In the scalar and Direct3D layouts a member may start in the padding of the last element before it. */
static void add_cut_member(Header *h, Struct *s, const Field *field, Element element, uint64_t room)
{
    const shale_variable *member = field->member;
    uint64_t size = member->size < room ? member->size : room;
    if (member->scalar) {
        uint32_t unit = element.alignment, length = (uint32_t)(size / unit);
        if (length)
            add_field(h, s, field->name, &(Element){element.name, unit, unit}, &length, 1);
        return;
    }
    uint32_t whole = (uint32_t)(size / element.size);
    if (whole)
        add_field(h, s, field->name, &element, &whole, 1);
    if (size % element.size) {
        Element last =
            add_struct(h, header_name(h, element.name, "last", ""), member, size % element.size, false);
        Buffer name = {0};
        buffer_printf(&name, "%s_last", field->name);
        buffer_add(&s->body, whole ? "\n" : "");
        add_field(h, s, c_name(&h->names, s->scope, name.data), &last, NULL, 0);
        buffer_free(&name);
    }
}

static void add_member(Header *h, Struct *s, const Field *field, uint64_t room)
{
    const shale_variable *member = field->member;
    Element element = element_of(h, s->name, member);
    pad(h, s, member->offset);
    if (element.size * member->count <= room)
        add_field(h, s, field->name, &element, member->array_lengths, member->array_depth);
    else
        add_cut_member(h, s, field, element, room);
    if (member->scalar && (member->array_depth || member->rows > 1 || member->scalar == SHALE_SCALAR_BOOL))
        buffer_printf(&s->body, " /* %s%s */", member->row_major ? "row_major " : "", member->type);
    buffer_add(&s->body, "\n");
}

/* C++ has no flexible array members, so it gets an offset and the type of its elements instead. */
static void add_open_array(Header *h, const char *owner, const shale_variable *array)
{
    Element element = element_of(h, owner, array);
    buffer_printf(&h->text, "\ntypedef %s ", element.name);
    const char *name = header_name(h, owner, array->name, "element");
    buffer_add(&h->text, name);
    add_dimensions(&h->text, array->array_lengths + 1, array->array_depth - 1, &element);
    buffer_printf(&h->text, ";\n%s(sizeof(%s) == %lu);\n", h->assertion, name,
                  (unsigned long)array->array_stride);
    header_define(h, owner, array->name, "offset", array->offset);
}

static int compare_fields(const void *left, const void *right)
{
    const Field *a = left, *b = right;
    if (a->member->offset != b->member->offset)
        return a->member->offset < b->member->offset ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static void add_members(Header *h, Struct *s, const shale_variable *variable, uint64_t limit)
{
    Field *fields = allocate_zeroed(variable->member_count + 1, sizeof *fields);
    size_t count = 0;
    for (size_t i = 0; i < variable->member_count; i++) {
        const shale_variable *member = variable->members[i];
        if (!member->count)
            add_open_array(h, s->name, member);
        else if (member->size && member->offset < limit)
            fields[count++] = (Field){member, i, c_name(&h->names, s->scope, member->name)};
    }
    qsort(fields, count, sizeof *fields, compare_fields);
    for (size_t i = 0; i < count; i++)
        add_member(h, s, &fields[i],
                   (i + 1 < count ? fields[i + 1].member->offset : limit) - fields[i].member->offset);
    free(fields);
}

/* A block may grow to hold the padding of its last member. */
static Element add_struct(Header *h, const char *name, const shale_variable *variable, uint64_t size,
                          bool may_grow)
{
    Struct s = {name, ++h->struct_count, 1};
    add_members(h, &s, variable, may_grow ? UINT64_MAX : size);
    pad(h, &s, size);
    s.is_packed |= s.end % s.alignment != 0;
    if (s.end)
        buffer_printf(&h->text, "\n%stypedef struct %s {\n%s} %s;\n%s%s%s(sizeof(%s) == %llu);\n",
                      s.is_packed ? "#pragma pack(push, 1)\n" : "", name, buffer_string(&s.body), name,
                      s.is_packed ? "#pragma pack(pop)\n" : "", buffer_string(&s.checks), h->assertion, name,
                      (unsigned long long)s.end);
    buffer_free(&s.body);
    buffer_free(&s.checks);
    return (Element){s.end ? name : "uint8_t", s.end, s.is_packed ? 1 : s.alignment};
}

void header_add_block(Header *h, const shale_variable *block)
{
    add_struct(h, header_name(h, h->prefix, block->name, ""), block, block->size, true);
}
