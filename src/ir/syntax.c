#include "ir/syntax.h"

const char scalar_spellings[] = "bool\0i8\0u8\0i16\0u16\0i32\0u32\0i64\0u64\0f16\0f32\0f64\0";
const char dim_spellings[] = "1d\0"
                             "2d\0"
                             "3d\0"
                             "cube\0rect\0buffer\0subpass\0";
const char image_flag_spellings[] = "arrayed\0multisampled\0shadow\0combined\0storage\0external\0";
const char packing_spellings[] = "unpacked\0std140\0std430\0scalar\0direct3d\0";
const char hint_spellings[] = "no_hint\0unroll\0dont_unroll\0flatten\0dont_flatten\0";
const char inst_flag_spellings[] = "relaxed\0precise\0nonuniform\0low\0";
const char loose_layout_spellings[] = "explicit\0shared\0packed\0";
const char dialect_spellings[] = "default\0vulkan\0gl\0webgl1\0webgl2\0";
const char fixed_type_spellings[] =
    "void\0error\0string\0sampler\0shadow_sampler\0acceleration_structure\0ray_query\0atomic_counter\0";

static const char image_operands[] =
    "value\0dref\0component\0bias\0lod\0ddx\0ddy\0offset\0offsets\0sample\0min_lod\0projected\0sparse\0";
static const char scopes[] = "device\0workgroup\0subgroup\0invocation\0queue_family\0shader_call\0";
static const char orders[] =
    "buffers\0shared\0images\0acquire\0release\0outputs\0make_available\0make_visible\0volatile\0";
static const char counter_ops[] =
    "read\0increment\0decrement\0add\0subtract\0min\0max\0and\0or\0xor\0exchange\0compare_swap\0";
static const char ray_properties[] =
    "t_min\0flags\0world_origin\0world_direction\0aabb_is_opaque\0type\0t\0custom_index\0instance_id\0"
    "record_offset\0geometry_index\0primitive_index\0barycentrics\0front_face\0object_origin\0"
    "object_direction\0object_to_world\0world_to_object\0vertex_positions\0";

/* clang-format off */
static const ImmediateField fields[] = {
    {OP_EXTRACT,         OP_INSERT,          FIELD_NUMBER, 0, UINT32_MAX, "part"},
    {OP_SHUFFLE,         OP_SHUFFLE,         FIELD_LANES,  0, 0xffff,     "lanes"},
    {OP_SAMPLE,          OP_IMAGE_WRITE,     FIELD_FLAGS,  0, IMAGE_SPARSE * 2 - 1, "", image_operands},
    {OP_CONTROL_BARRIER, OP_CONTROL_BARRIER, FIELD_CHOICE, 3, 7,          "waits",     scopes},
    {OP_ATOMIC_LOAD,     OP_CLOCK,           FIELD_CHOICE, 0, 7,          "sees",      scopes},
    {OP_ATOMIC_LOAD,     OP_MEMORY_BARRIER,  FIELD_FLAGS,  6, 511,        "",          orders},
    {OP_COUNTER,         OP_COUNTER,         FIELD_CHOICE, 0, UINT32_MAX, "does",      counter_ops},
    {OP_BALLOT_COUNT,    OP_BALLOT_COUNT,    FIELD_CHOICE, 0, UINT32_MAX, "scan",      "reduce\0inclusive\0exclusive\0"},
    {OP_SUBGROUP_ADD,    OP_SUBGROUP_XOR,    FIELD_CHOICE, 0, UINT32_MAX, "scan",      "reduce\0inclusive\0exclusive\0clustered\0"},
    {OP_QUAD_SWAP,       OP_QUAD_SWAP,       FIELD_CHOICE, 0, UINT32_MAX, "direction", "x\0y\0both\0"},
    {OP_QUERY_GET,       OP_QUERY_GET,       FIELD_CHOICE, 0, UINT32_MAX, "property",  ray_properties},
};
/* clang-format on */

const ImmediateField *immediate_next_field(Op op, const ImmediateField *field)
{
    for (field = field ? field + 1 : fields; field < fields + COUNT_OF(fields); field++)
        if (op >= field->first && op <= field->last)
            return field;
    return NULL;
}
