/* Makes a combined sampler, `texture_sampler`, of each pair that the shader samples with. A texture that is
 * fetched from without a sampler becomes one of its own name, and so does a subpass input, which is fetched
 * from at the fragment's position. Arrays give arrays: the texture's elements, and for each of them those of
 * the sampler if its subscript is not known. Needs the calls that pass either inlined. */
#include "passes/rewrite.h"

enum { ANY_ELEMENT = -1 };

typedef struct Pair {
    const Inst *texture, *sampler;
    const Type *type;
    int64_t element; /* Of an array of samplers. */
    Inst *combined;
} Pair;

typedef struct Combiner {
    Table pairs;
    InterfaceNames names;
} Combiner;

static bool is_same_pair(const void *item, const void *key)
{
    const Pair *a = item, *b = key;
    return a->texture == b->texture && a->sampler == b->sampler && a->type == b->type &&
           a->element == b->element;
}

static bool is_separate_resource(const Inst *inst)
{
    return is_separate(type_without_arrays(inst->type));
}

/* Gives `so_far * length + index`. */
static Inst *append_index(Builder *builder, Inst *so_far, uint32_t length, Inst *index)
{
    index = ir_convert(builder, TYPE_OF_INT, index);
    if (!so_far)
        return index;
    so_far =
        ir_binary(builder, OP_MUL, TYPE_OF_INT, so_far, ir_integer(builder->module, TYPE_OF_INT, length));
    return ir_binary(builder, OP_ADD, TYPE_OF_INT, so_far, index);
}

/* Counts through all dimensions. NULL if it is no element. */
static Inst *element_index(Builder *builder, const Inst *place)
{
    const Type *type = ir_root(place)->type;
    Inst *index = NULL;
    for (uint32_t i = 1; type->kind == TYPE_ARRAY; i++, type = type->element)
        index = append_index(builder, index, type->length, place->args[i]);
    return index;
}

static const char *combined_name(Combiner *c, Module *module, const Pair *pair)
{
    const char *texture = pair->texture->global->name;
    if (!pair->sampler)
        return texture;
    const char *sampler = pair->sampler->global->name;
    if (pair->element != ANY_ELEMENT)
        sampler = format_string(module->arena, "%s%u", sampler, (uint32_t)pair->element);
    return joined_name(module, &c->names, texture, sampler);
}

/* For reflection, which tells the host what to bind. */
static const Global *sampler_of(Arena *arena, const Pair *pair)
{
    if (pair->element == ANY_ELEMENT)
        return pair->sampler ? pair->sampler->global : NULL;
    Global *element = arena_copy(arena, pair->sampler->global, sizeof *element);
    element->name = format_string(arena, "%s[%u]", element->name, (uint32_t)pair->element);
    return element;
}

static Inst *combined_global(Combiner *c, Module *module, const Pair *key)
{
    uint32_t hash =
        hash_mix(hash_pointer(hash_pointer(0, key->texture), key->sampler), (uint64_t)key->element);
    Pair *pair = table_find(&c->pairs, hash, is_same_pair, key);
    if (pair)
        return pair->combined;
    pair = arena_copy(module->arena, key, sizeof *key);
    table_add(module->arena, &c->pairs, hash, pair);

    const Inst *texture = pair->texture;
    Dimensions dimensions = {0};
    add_dimensions(&dimensions, texture->type);
    if (pair->sampler && pair->element == ANY_ELEMENT)
        add_dimensions(&dimensions, pair->sampler->type);
    Global global = {combined_name(c, module, pair), STORAGE_RESOURCE, texture->global->decorations,
                     .texture = texture->global, .sampler = sampler_of(module->arena, pair)};
    clear_decoration(&global.decorations, DECO_ATTACHMENT);
    pair->combined =
        ir_global(module, flat_array(module, dimensions, pair->type, global.name, texture->loc), &global);
    pair->combined->loc = texture->loc;
    return pair->combined;
}

/* `texture` and `sampler`, which may be NULL, are loads. */
static Inst *load_combined(Combiner *c, Builder builder, const Type *type, const Inst *texture,
                           const Inst *sampler)
{
    Pair key = {ir_root(texture->args[0]), sampler ? ir_root(sampler->args[0]) : NULL, type, ANY_ELEMENT};
    builder.flags = 0;
    Inst *index = element_index(&builder, texture->args[0]);
    Inst *choice = sampler ? element_index(&builder, sampler->args[0]) : NULL;
    if (choice && ir_known(choice))
        key.element = (int64_t)choice->constant->bits[0];
    else if (choice)
        index = append_index(&builder, index, key.sampler->type->scalar_count, choice);
    Inst *place = combined_global(c, builder.module, &key);
    builder.flags = (texture->args[0]->flags | (sampler ? sampler->args[0]->flags : 0)) & INST_NONUNIFORM;
    place = ir_access(&builder, place, &index, place->type->kind == TYPE_ARRAY);
    builder.flags = texture->flags;
    return ir_load(&builder, place);
}

static Inst *fetch_at_fragment(Builder *builder, const Inst *read, Inst *image)
{
    Module *module = builder->module;
    bool has_sample = read->immediate & 1 << IMAGE_OPERAND_SAMPLE;
    builder->flags = 0;
    Inst *position =
        load_builtin_input(builder, BUILTIN_FRAG_COORD, type_vector(SCALAR_F32, 4), "gl_FragCoord");
    position = ir_unary(builder, OP_CONVERT, type_vector(SCALAR_I32, 2),
                        ir_swizzle(builder, position, IDENTITY_LANES, 2));
    builder->flags = read->flags;
    Inst *args[] = {image, position, has_sample ? read->args[2] : ir_zero(module, TYPE_OF_INT)};
    return ir_build(builder, OP_FETCH, read->type, args, 3,
                    1u << (has_sample ? IMAGE_OPERAND_SAMPLE : IMAGE_OPERAND_LOD));
}

static Inst *rewrite(void *user, Builder *builder, Inst *inst)
{
    if (is_separate_resource(inst))
        return NULL;
    if (inst->op == OP_COMBINE)
        return load_combined(user, *builder, inst->type, inst->args[0], inst->args[1]);
    if (!inst->arg_count || !is_separate(inst->args[0]->type))
        return inst;
    const Type *texture = inst->args[0]->type;
    bool is_subpass = texture->dim == DIM_SUBPASS;
    const Type *type = type_image(builder->module->pool, texture->scalar, is_subpass ? DIM_2D : texture->dim,
                                  texture->image | IMAGE_COMBINED);
    inst->args[0] = load_combined(user, *builder, type, inst->args[0], NULL);
    return is_subpass ? fetch_at_fragment(builder, inst, inst->args[0]) : inst;
}

bool pass_combine_samplers(Module *module, Job *job)
{
    (void)job;
    bool has_separate = false;
    vec_each (i, &module->globals)
        has_separate |= is_separate_resource(module->globals.items[i]);
    if (has_separate) {
        rewrite_module(module, rewrite, &(Combiner){0});
        drop_globals(module, is_separate_resource);
    }
    return has_separate;
}
