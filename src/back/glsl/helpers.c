/* Supplies the built-in functions that a version lacks, for the types that they are called with. They come
 * before the shader's own declarations, at the highest precision, so no name of the shader's hides one that
 * they use. That also lets an alias reach a built-in function whose name the interface has taken. */
#include "back/glsl/writer.h"

enum { MOST_PARAMS = 6 };

struct Helper {
    const char *builtin, *name;
    const Type *result, *params[MOST_PARAMS];
    uint32_t count, outputs; /* A bit for each `out` parameter. */
};

typedef enum Reach { WHOLE, EACH } Reach; /* EACH: the body is for scalars, and vectors go by component. */

/* The parameters are a to d. In a body, $T is the first one's type, $R the result's, and $F and $U are floats
 * and unsigned integers of the first one's size. $C and $N count the result's columns and rows. */
typedef struct Recipe {
    uint16_t op;
    uint8_t reach, size; /* `size`: of the matrices that it is for, or 0. */
    uint8_t feature;     /* What its body needs. */
    const char *body;
} Recipe;

/* clang-format off */
#define ROUNDING \
    "float low = floor(a), rest = a - low;\n" \
    "return rest > 0.5 || rest == 0.5 && mod(low, 2.0) != 0.0 ? low + 1.0 : low;"
#define BYTES(value) "uvec4 n = uvec4(" value ") & 255u;\nreturn n.x | n.y << 8 | n.z << 16 | n.w << 24;"
#define HALVES(value) "uvec2 n = uvec2(" value ") & 65535u;\nreturn n.x | n.y << 16;"
#define CROSSES \
    "vec3 p = vec3(a[0].x, a[1].x, a[2].x), q = vec3(a[0].y, a[1].y, a[2].y);\n" \
    "vec3 r = vec3(a[0].z, a[1].z, a[2].z), s = vec3(a[0].w, a[1].w, a[2].w);\n" \
    "vec4 e = a[3];\n" \
    "vec3 f = cross(p, q), g = cross(r, s), u = p * e.y - q * e.x, v = r * e.w - s * e.z;\n"
static const Recipe recipes[] = {
    {OP_AND, EACH, 0, 0, "return a && b;"},
    {OP_OR, EACH, 0, 0, "return a || b;"},
    {OP_MIX, EACH, 0, 0, "return c ? b : a;"},
    {OP_ABS, EACH, 0, 0, "return a < 0 ? -a : a;"},
    {OP_SIGN, EACH, 0, 0, "return int(a > 0) - int(a < 0);"},
    {OP_MIN, EACH, 0, 0, "return b < a ? b : a;"},
    {OP_MAX, EACH, 0, 0, "return a < b ? b : a;"},
    {OP_CLAMP, EACH, 0, 0, "$T raised = a < b ? b : a;\nreturn c < raised ? c : raised;"},
    {OP_IS_NAN, EACH, 0, 0, "return !(a < 0.0 || a > 0.0 || a == 0.0);"},
    {OP_IS_INF, EACH, 0, 0, "return abs(a) > 3.4028234e+38;"},
    {OP_SINH, WHOLE, 0, 0, "return (exp(a) - exp(-a)) * 0.5;"},
    {OP_COSH, WHOLE, 0, 0, "return (exp(a) + exp(-a)) * 0.5;"},
    {OP_TANH, WHOLE, 0, 0, "$T e = exp(abs(a) * -2.0);\nreturn sign(a) * (1.0 - e) / (1.0 + e);"},
    {OP_ASINH, WHOLE, 0, 0, "return sign(a) * log(abs(a) + sqrt(a * a + 1.0));"},
    {OP_ACOSH, WHOLE, 0, 0, "return log(a + sqrt(a * a - 1.0));"},
    {OP_ATANH, WHOLE, 0, 0, "return log((1.0 + a) / (1.0 - a)) * 0.5;"},
    {OP_TRUNC, WHOLE, 0, 0, "return sign(a) * floor(abs(a));"},
    {OP_ROUND, EACH, 0, 0, ROUNDING},
    {OP_ROUND_EVEN, EACH, 0, 0, ROUNDING},
    {OP_MODF, WHOLE, 0, 0, "b = sign(a) * floor(abs(a));\nreturn a - b;"},
    {OP_FMA, WHOLE, 0, 0, "return a * b + c;"},
    {OP_LDEXP, WHOLE, 0, 0, "return a * exp2($F(b / 2)) * exp2($F(b - b / 2));"},
    {OP_FREXP, EACH, 0, 0,
     "b = a == 0.0 ? 0 : int(floor(log2(abs(a)))) + 1;\n"
     "float m = a * exp2(float(-b / 2)) * exp2(float(-b - -b / 2));\n"
     "int off = int(abs(m) >= 1.0) - int(m != 0.0 && abs(m) < 0.5);\n"
     "b += off;\n"
     "return m * exp2(float(-off));"},
    {OP_ADD_CARRY, EACH, 0, CAN_UNSIGNED, "c = uint(a + b < a);\nreturn a + b;"},
    {OP_SUB_BORROW, EACH, 0, CAN_UNSIGNED, "c = uint(a < b);\nreturn a - b;"},
    {OP_MUL_EXTENDED, EACH, 0, CAN_UNSIGNED,
     "uint x = uint(a), y = uint(b), low = (x & 65535u) * (y & 65535u);\n"
     "uint m = (x >> 16) * (y & 65535u) + (low >> 16), n = (x & 65535u) * (y >> 16) + (m & 65535u);\n"
     "c = $T((x >> 16) * (y >> 16) + (m >> 16) + (n >> 16) - (a < $T(0) ? y : 0u) - (b < $T(0) ? x : 0u));\n"
     "d = $T(x * y);"},
    {OP_BIT_EXTRACT, WHOLE, 0, CAN_UNSIGNED, "return c == 0 ? $T(0) : a << (32 - b - c) >> (32 - c);"},
    {OP_BIT_INSERT, WHOLE, 0, CAN_UNSIGNED,
     "$T mask = $T(d == 0 ? 0u : 0xffffffffu >> (32 - d) << c);\nreturn d == 0 ? a : a & ~mask | b << c & mask;"},
    {OP_BIT_REVERSE, WHOLE, 0, CAN_UNSIGNED,
     "$U n = $U(a);\n"
     "n = n >> 1 & 0x55555555u | (n & 0x55555555u) << 1;\n"
     "n = n >> 2 & 0x33333333u | (n & 0x33333333u) << 2;\n"
     "n = n >> 4 & 0x0f0f0f0fu | (n & 0x0f0f0f0fu) << 4;\n"
     "n = n >> 8 & 0x00ff00ffu | (n & 0x00ff00ffu) << 8;\n"
     "return $T(n >> 16 | n << 16);"},
    {OP_BIT_COUNT, WHOLE, 0, CAN_UNSIGNED,
     "$U n = $U(a);\n"
     "n -= n >> 1 & 0x55555555u;\n"
     "n = (n & 0x33333333u) + (n >> 2 & 0x33333333u);\n"
     "return $R((n + (n >> 4) & 0x0f0f0f0fu) * 0x01010101u >> 24);"},
    {OP_FIND_LSB, EACH, 0, CAN_UNSIGNED,
     "int bit = -1;\nfor (uint n = uint(a) & ~uint(a) + 1u; n != 0u; n >>= 1)\n    bit++;\nreturn bit;"},
    {OP_FIND_MSB, EACH, 0, CAN_UNSIGNED,
     "int bit = -1;\nfor (uint n = uint(a < $T(0) ? ~a : a); n != 0u; n >>= 1)\n    bit++;\nreturn bit;"},
    {OP_PACK_UNORM2, WHOLE, 0, CAN_MATH_130, HALVES("roundEven(clamp(a, 0.0, 1.0) * 65535.0)")},
    {OP_PACK_SNORM2, WHOLE, 0, CAN_MATH_130, HALVES("ivec2(roundEven(clamp(a, -1.0, 1.0) * 32767.0))")},
    {OP_PACK_UNORM4, WHOLE, 0, CAN_MATH_130, BYTES("roundEven(clamp(a, 0.0, 1.0) * 255.0)")},
    {OP_PACK_SNORM4, WHOLE, 0, CAN_MATH_130, BYTES("ivec4(roundEven(clamp(a, -1.0, 1.0) * 127.0))")},
    {OP_UNPACK_UNORM2, WHOLE, 0, CAN_MATH_130, "return vec2(a & 65535u, a >> 16) / 65535.0;"},
    {OP_UNPACK_SNORM2, WHOLE, 0, CAN_MATH_130, "return max(vec2(ivec2(a << 16, a) >> 16) / 32767.0, -1.0);"},
    {OP_UNPACK_UNORM4, WHOLE, 0, CAN_MATH_130, "return vec4(uvec4(a, a >> 8, a >> 16, a >> 24) & 255u) / 255.0;"},
    {OP_UNPACK_SNORM4, WHOLE, 0, CAN_MATH_130, "return max(vec4(ivec4(a << 24, a << 16, a << 8, a) >> 24) / 127.0, -1.0);"},
    {OP_PACK_HALF2, WHOLE, 0, CAN_BIT_ENCODING,
     "uvec2 bits = floatBitsToUint(a), size = bits & 0x7fffffffu, n = bits >> 16 & 0x8000u;\n"
     "for (int i = 0; i < 2; i++) {\n"
     "    if (size[i] > 0x7f800000u)\n"
     "        n[i] |= 0x7e00u;\n"
     "    else if (size[i] < 0x38800000u)\n"
     "        n[i] |= uint(roundEven(abs(a[i]) * 16777216.0));\n"
     "    else\n"
     "        n[i] |= min(size[i] - 0x38000000u + 0xfffu + (size[i] >> 13 & 1u) >> 13, 0x7c00u);\n"
     "}\n"
     "return n.x | n.y << 16;"},
    {OP_UNPACK_HALF2, WHOLE, 0, CAN_BIT_ENCODING,
     "uvec2 n = uvec2(a, a >> 16), size = n & 0x7fffu, bits = (n & 0x8000u) << 16;\n"
     "for (int i = 0; i < 2; i++) {\n"
     "    if (size[i] < 0x400u)\n"
     "        bits[i] |= floatBitsToUint(float(size[i]) / 16777216.0);\n"
     "    else\n"
     "        bits[i] |= (size[i] << 13) + (size[i] < 0x7c00u ? 0x38000000u : 0x70000000u);\n"
     "}\n"
     "return uintBitsToFloat(bits);"},
    {OP_OUTER_PRODUCT, WHOLE, 0, 0, "$R m;\nfor (int i = 0; i < $C; i++)\n    m[i] = a * b[i];\nreturn m;"},
    {OP_TRANSPOSE, WHOLE, 0, 0,
     "$R m;\nfor (int i = 0; i < $C; i++)\n    for (int j = 0; j < $N; j++)\n        m[i][j] = a[j][i];\nreturn m;"},
    {OP_DETERMINANT, WHOLE, 2, 0, "return a[0].x * a[1].y - a[1].x * a[0].y;"},
    {OP_DETERMINANT, WHOLE, 3, 0, "return dot(a[0], cross(a[1], a[2]));"},
    {OP_DETERMINANT, WHOLE, 4, 0, CROSSES "return dot(f, v) + dot(g, u);"},
    {OP_INVERSE, WHOLE, 2, 0, "return mat2(a[1].y, -a[0].y, -a[1].x, a[0].x) / (a[0].x * a[1].y - a[1].x * a[0].y);"},
    {OP_INVERSE, WHOLE, 3, 0,
     "vec3 p = cross(a[1], a[2]), q = cross(a[2], a[0]), r = cross(a[0], a[1]);\n"
     "return mat3(p.x, q.x, r.x, p.y, q.y, r.y, p.z, q.z, r.z) / dot(a[0], p);"},
    {OP_INVERSE, WHOLE, 4, 0,
     CROSSES
     "return mat4(cross(q, v) + g * e.y, -dot(q, g), cross(v, p) - g * e.x, dot(p, g),\n"
     "            cross(s, u) + f * e.w, -dot(s, f), cross(u, r) - f * e.z, dot(r, f)) / (dot(f, v) + dot(g, u));"},
};
/* clang-format on */

static const char param_names[MOST_PARAMS][2] = {"a", "b", "c", "d", "e", "f"};

static Helper signature_of(const Inst *inst, const char *builtin)
{
    Helper helper = {builtin, .result = inst->type, .count = MIN(inst->arg_count, MOST_PARAMS)};
    for (uint32_t i = 0; i < helper.count; i++) {
        helper.params[i] = inst->args[i]->type;
        helper.outputs |= (uint32_t)(op_is(inst->args[i]->op, OP_PLACE) && type_is_numeric(helper.params[i]))
                          << i;
    }
    return helper;
}

/* Names it. Unless it is there already, starts its definition and returns true. */
static bool begin_helper(Writer *w, Helper *helper)
{
    vec_each (i, &w->helpers) {
        const Helper *known = w->helpers.items[i];
        if (memcmp(known->params, helper->params, sizeof known->params) == 0 &&
            strcmp(known->builtin, helper->builtin) == 0) {
            helper->name = known->name;
            return false;
        }
    }
    helper->name = name_helper(w, helper->builtin);
    vec_push(w->arena, &w->helpers, (Helper *)arena_copy(w->arena, helper, sizeof *helper));
    put_format(w, "\n%s %s(", names_of_type(w, helper->result).name, helper->name);
    for (uint32_t i = 0; i < helper->count; i++) {
        put_format(w, "%s%s", i ? ", " : "", helper->outputs >> i & 1 ? "out " : "");
        if (helper->params[i]->kind == TYPE_IMAGE)
            put_precision(w, helper->params[i], w->highest);
        put_format(w, "%s %s", names_of_type(w, helper->params[i]).name, param_names[i]);
    }
    put(w, ")\n{\n    ");
    return true;
}

static void put_body(Writer *w, const Helper *helper, const char *body)
{
    const Type *first = helper->params[0];
    for (; *body; body++) {
        if (*body != '$') {
            vec_push(w->arena, w->out, *body);
            put(w, *body == '\n' ? "    " : "");
        } else if (*++body == 'C' || *body == 'N') {
            put_number(w, *body == 'C' ? helper->result->columns : helper->result->rows);
        } else {
            put_type(w, *body == 'T'   ? first
                        : *body == 'R' ? helper->result
                                       : type_with_scalar(first, *body == 'F' ? SCALAR_F32 : SCALAR_U32));
        }
    }
}

/* With a `lane`, it passes that component of each vector. */
static void put_forwarding_call(Writer *w, const Helper *helper, const char *callee, const uint32_t *lane)
{
    put_format(w, "%s(", callee);
    for (uint32_t i = 0; i < helper->count; i++) {
        put_format(w, "%s%s", i ? ", " : "", param_names[i]);
        if (lane && helper->params[i]->kind == TYPE_VECTOR)
            put_swizzle(w, *lane, 1);
    }
    put(w, ")");
}

static void put_by_component(Writer *w, const Helper *helper)
{
    bool has_result = helper->result != TYPE_OF_VOID;
    if (has_result)
        put_format(w, "return %s(", names_of_type(w, helper->result).name);
    for (uint32_t lane = 0; lane < helper->params[0]->rows; lane++) {
        put(w, !lane ? "" : has_result ? ", " : ";\n    ");
        put_forwarding_call(w, helper, helper->name, &lane);
    }
    put(w, has_result ? ");" : ";");
}

static void define(Writer *w, Helper *helper, const Recipe *recipe)
{
    bool is_spread = recipe->reach == EACH && helper->params[0]->kind == TYPE_VECTOR;
    if (is_spread) {
        Helper scalar = *helper;
        scalar.result = scalar.result == TYPE_OF_VOID ? scalar.result : type_scalar(scalar.result->scalar);
        for (uint32_t i = 0; i < scalar.count; i++)
            scalar.params[i] = type_scalar(scalar.params[i]->scalar);
        define(w, &scalar, recipe);
    }
    if (!begin_helper(w, helper))
        return;
    if (is_spread)
        put_by_component(w, helper);
    else
        put_body(w, helper, recipe->body);
    put(w, "\n}\n");
}

const char *supply_helper(Writer *w, const Inst *inst, const char *name)
{
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++) {
        if (recipe->op != inst->op || (recipe->size && recipe->size != inst->args[0]->type->rows))
            continue;
        output_needs_for(w, recipe->feature, name);
        Helper helper = signature_of(inst, name);
        Text *out = w->out;
        w->out = &w->helper_text;
        define(w, &helper, recipe);
        w->out = out;
        return helper.name;
    }
    return NULL;
}

const char *supply_alias(Writer *w, const Inst *inst, const char *name)
{
    Helper helper = signature_of(inst, name);
    Text *out = w->out;
    w->out = &w->helper_text;
    if (begin_helper(w, &helper)) {
        put(w, helper.result == TYPE_OF_VOID ? "" : "return ");
        put_forwarding_call(w, &helper, name, NULL);
        put(w, ";\n}\n");
    }
    w->out = out;
    return helper.name;
}
