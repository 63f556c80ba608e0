/* Parses types. Those that cannot exist are refused here, so the validator meets none. */
#include "ir/reader.h"

/* "f32", "f32x3" or "f32x4x3", or a fixed type's name. NULL for any other word. */
static const Type *type_named(const char *word)
{
    int fixed = spelling_index(fixed_type_spellings, word);
    if (fixed >= 0)
        return fixed_types[TYPE_ID_VOID + fixed].kind >= TYPE_STRING ? NULL
                                                                     : &fixed_types[TYPE_ID_VOID + fixed];

    char name[sizeof "bool"] = {0};
    size_t length = strcspn(word, "x");
    if (length >= sizeof name)
        return NULL;
    int scalar = spelling_index(scalar_spellings, memcpy(name, word, length));
    uint32_t columns = 1, rows = 1;
    for (word += length; columns == 1 && word[0] == 'x' && word[1] >= '2' && word[1] <= '4'; word += 2) {
        columns = rows;
        rows = (uint32_t)(word[1] - '0');
    }
    if (*word || scalar < 0 || (columns > 1 && !scalar_in((Scalar)scalar, SCALARS_FLOAT)))
        return NULL;
    return type_matrix((Scalar)scalar, columns, rows);
}

static const Constant *parse_length(Reader *reader)
{
    Loc loc = reader->next.loc;
    const Constant *length = reader->next.kind == '$'
                                 ? reader_constant(reader)
                                 : constant_integer(reader->pool, TYPE_OF_UINT, reader_count(reader));
    if (length->type->kind != TYPE_SCALAR || !type_is_of(length->type, SCALARS_INTEGER) ||
        constant_default(length)->bits[0] - 1 >= UINT32_MAX)
        reader_fail(reader, loc, DIAG_ARRAY_SIZE, "an array's length must be a positive integer");
    return length;
}

static const Type *parse_array(Reader *reader)
{
    const Constant *length = reader->next.kind == ']' ? NULL : parse_length(reader);
    uint32_t reserved = reader_accept_key(reader, "reserved") ? reader_count(reader) : 0;
    reader_expect(reader, ']');
    Loc loc = reader->next.loc;
    const Type *element = reader_type(reader);
    if (element->holds & HOLDS_UNSIZED && (!type_is_block(type_without_arrays(element)) || !element->length))
        reader_fail(reader, loc, DIAG_TYPE, "an array's elements must have a size");
    return length ? type_array_of_constant(reader->pool, element, length, reserved)
                  : type_array(reader->pool, element, 0);
}

static const Type *parse_image(Reader *reader)
{
    Loc loc = reader->next.loc;
    Scalar scalar =
        (Scalar)reader_expect_one_of(reader, scalar_spellings, "the type of a texel's components");
    Dim dim = (Dim)reader_expect_one_of(reader, dim_spellings, "an image's dimensions");
    uint32_t flags = 0;
    while (reader->next.kind != '>')
        flags |= 1u << reader_expect_one_of(reader, image_flag_spellings, "an image's property or '>'");
    if (scalar == SCALAR_BOOL || (flags & IMAGE_STORAGE && flags & IMAGE_COMBINED) ||
        (flags & IMAGE_ARRAYED && dim != DIM_1D && dim != DIM_2D && dim != DIM_CUBE))
        reader_fail(reader, loc, DIAG_TYPE, "there is no such kind of image");
    return type_image(reader->pool, scalar, dim, flags);
}

static const Type *parse_pair(Reader *reader)
{
    Loc loc = reader->next.loc;
    const Type *first = reader_type(reader);
    reader_expect(reader, ',');
    const Type *second = reader_type(reader);
    if (!type_is_numeric(first) || !type_is_numeric(second))
        reader_fail(reader, loc, DIAG_TYPE, "a pair holds only numbers");
    return type_pair(reader->pool, first, second);
}

StructLabel *reader_struct_label(Reader *reader, Lexeme label)
{
    MapEntry *entry = map_at(reader->arena, &reader->structs, label.spelling);
    if (!entry->value) {
        StructLabel *made = NEW(reader->arena, StructLabel);
        *made = (StructLabel){type_struct(reader->pool, label.text ? label.text : ""), label};
        vec_push(reader->arena, &reader->struct_labels, made);
        entry->value = made;
    }
    return (StructLabel *)entry->value;
}

static const Type *parse_reference(Reader *reader)
{
    Lexeme label = reader_expect(reader, '#');
    StructLabel *block = reader_struct_label(reader, label);
    if (block->is_declared && !type_is_block(block->type))
        reader_fail(reader, label.loc, DIAG_TYPE, "a reference points to a block, not to a struct");
    block->type->record->is_block = true;
    return type_reference(reader->pool, block->type);
}

static const char generic_spellings[] = "image\0pair\0ref\0";
static const Type *(*const generic_parsers[])(Reader *) = {parse_image, parse_pair, parse_reference};

static const Type *parse_type(Reader *reader)
{
    if (reader_accept(reader, '['))
        return parse_array(reader);
    if (reader->next.kind == '#') {
        Lexeme label = reader_advance(reader);
        const StructLabel *record = reader_struct_label(reader, label);
        if (!record->is_declared)
            reader_fail(reader, label.loc, DIAG_UNDECLARED, "'%s' is not defined before this",
                        label.spelling->text);
        return record->type;
    }
    int generic = reader_accept_one_of(reader, generic_spellings);
    if (generic < 0)
        return type_named(reader_advance(reader).text);
    reader_expect(reader, '<');
    const Type *type = generic_parsers[generic](reader);
    reader_expect(reader, '>');
    return type;
}

bool reader_is_at_type(const Reader *reader)
{
    const Lexeme *next = &reader->next;
    if (next->kind == LEXEME_WORD)
        return type_named(next->text) || spelling_index(generic_spellings, next->text) >= 0;
    return next->kind == '[' || next->kind == '#';
}

const Type *reader_type(Reader *reader)
{
    if (!reader_is_at_type(reader))
        reader_expected(reader, "a type");
    reader_enter(reader);
    const Type *type = parse_type(reader);
    reader->depth--;
    return type;
}
