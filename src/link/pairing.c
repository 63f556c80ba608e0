#include "link/pairing.h"

const uint8_t link_order[STAGE_COUNT] = {SHALE_STAGE_TASK,
                                         SHALE_STAGE_MESH,
                                         SHALE_STAGE_VERTEX,
                                         SHALE_STAGE_TESS_CONTROL,
                                         SHALE_STAGE_TESS_EVALUATION,
                                         SHALE_STAGE_GEOMETRY,
                                         SHALE_STAGE_FRAGMENT,
                                         SHALE_STAGE_COMPUTE,
                                         SHALE_STAGE_RAY_GENERATION,
                                         SHALE_STAGE_INTERSECTION,
                                         SHALE_STAGE_ANY_HIT,
                                         SHALE_STAGE_CLOSEST_HIT,
                                         SHALE_STAGE_MISS,
                                         SHALE_STAGE_CALLABLE};

static Declaration as_linked(Declaration declaration)
{
    if (declaration.decorations->flags & IS_ARRAYED && declaration.type->kind == TYPE_ARRAY)
        declaration.type = declaration.type->element;
    if (declares_block(&declaration))
        declaration.name = type_without_arrays(declaration.type)->record->name;
    return declaration;
}

Declaration declaration_of_variable(const Variable *variable)
{
    return as_linked((Declaration){variable->name, variable->type, &variable->decorations, variable->storage,
                                   variable->loc, variable->precision});
}

Declaration declaration_of_global(const Inst *global)
{
    const Global *about = global->global;
    return as_linked(
        (Declaration){about->name, global->type, &about->decorations, about->storage, global->loc});
}

Declaration declaration_of_member(const Member *member, Storage storage)
{
    return (Declaration){member->name, member->type, &member->decorations,
                         storage,      member->loc,  member->precision};
}

bool declares_uniform(const Declaration *declaration)
{
    Storage storage = declaration->storage;
    return (storage == STORAGE_LOOSE || (storage >= STORAGE_RESOURCE && storage <= STORAGE_PUSH_CONSTANT)) &&
           !(declaration->decorations->flags & IS_SUBROUTINE);
}

const Decorations *located_by(const Declaration *declaration)
{
    const Type *type = declaration->type;
    if (type_is_block(type) && type->length &&
        has_decoration(&type->record->members->decorations, DECO_LOCATION))
        return &type->record->members->decorations;
    return has_decoration(declaration->decorations, DECO_LOCATION) ? declaration->decorations : NULL;
}

static bool is_shorter(const Type *type, const Type *other)
{
    return type->kind == TYPE_ARRAY && other->kind == TYPE_ARRAY && type->is_length_implied &&
           type->length < other->length;
}

void set_linked_type(Module *module, Inst *global, const Type *type)
{
    bool is_arrayed = global->global->decorations.flags & IS_ARRAYED;
    global->type = is_arrayed ? type_array(module->pool, type, global->type->length) : type;
}

void lengthen_to_match(Module *module, Inst *global, const Inst *model)
{
    const Type *type = declaration_of_global(global).type, *other = declaration_of_global(model).type;
    if (!is_shorter(type, other))
        return;
    Type *longer = type_open_array(module->pool, type->element);
    type_settle_array(longer, other->length);
    longer->is_length_implied = true;
    set_linked_type(module, global, longer);
}

bool stage_feeds(Stage producer, Stage consumer)
{
    return stage_in(producer, IN_VERTEX_PIPELINE | IN_MESH) &&
           stage_in(consumer, IN_TESSELLATION | IN_GEOMETRY | IN_FRAGMENT);
}

typedef struct Entry {
    uint64_t space;
    const char *name;
    void *value;
} Entry;

static bool has_key(const void *item, const void *key)
{
    const Entry *a = item, *b = key;
    return a->space == b->space && strcmp(a->name, b->name) == 0;
}

void **directory_slot(Directory *directory, uint64_t space, const char *name)
{
    Entry key = {space, name};
    uint32_t hash = hash_mix(name_hash(name, strlen(name)), space);
    Entry *entry = table_find(&directory->entries, hash, has_key, &key);
    if (!entry) {
        entry = arena_copy(directory->arena, &key, sizeof key);
        table_add(directory->arena, &directory->entries, hash, entry);
    }
    return &entry->value;
}

void **uniform_slot(Directory *directory, const Declaration *uniform)
{
    return directory_slot(directory, declares_block(uniform) ? uniform->storage : STORAGE_LOOSE,
                          uniform->name);
}

/* Spaces of names; the next one after each is that of blocks. */
enum { ANY_OUTPUT = 0, UNLOCATED_OUTPUT = 2 };

static void **location_slot(Directory *directory, const Decorations *located)
{
    return directory_slot(
        directory, (uint64_t)located->values[DECO_LOCATION] << 32 | located->values[DECO_COMPONENT], "");
}

void directory_add_output(Directory *directory, const Declaration *output, void *value)
{
    *directory_slot(directory, ANY_OUTPUT + declares_block(output), output->name) = value;
    if (located_by(output))
        *location_slot(directory, located_by(output)) = value;
    else
        *directory_slot(directory, UNLOCATED_OUTPUT + declares_block(output), output->name) = value;
}

void *directory_find_namesake(Directory *directory, const Declaration *input)
{
    return *directory_slot(directory, ANY_OUTPUT + declares_block(input), input->name);
}

void *directory_find_output(Directory *directory, const Declaration *input)
{
    if (!located_by(input))
        return directory_find_namesake(directory, input);
    void *found = *location_slot(directory, located_by(input));
    return found ? found : *directory_slot(directory, UNLOCATED_OUTPUT + declares_block(input), input->name);
}

const char *descriptor_kind(const Declaration *uniform)
{
    const Type *type = type_without_arrays(uniform->type);
    bool is_buffer = type->kind == TYPE_IMAGE && type->dim == DIM_BUFFER;
    return uniform->storage == STORAGE_UNIFORM         ? "a uniform buffer"
           : uniform->storage == STORAGE_BUFFER        ? "a storage buffer"
           : type->kind == TYPE_ACCELERATION_STRUCTURE ? "an acceleration structure"
           : type->image & IMAGE_STORAGE               ? is_buffer ? "an image buffer" : "an image"
           : is_buffer                                 ? "a texture buffer"
           : type->dim == DIM_SUBPASS                  ? "a subpass input"
                                                       : "a texture or sampler";
}

bool link_feeds_next(const Program *program, uint32_t index)
{
    return index + 1 < program->count &&
           stage_feeds(program->stages[index]->execution.stage, program->stages[index + 1]->execution.stage);
}
