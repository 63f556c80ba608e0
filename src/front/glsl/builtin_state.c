/* The structs that hold OpenGL's state (GLSL 4.60, 7.4), made when first needed. */
#include "front/glsl/builtins.h"

/* Each member is a space, the size of its vector of floats, and its name. */
static const char *const spellings[STATE_COUNT] = {
    [STATE_DEPTH_RANGE] = "gl_DepthRangeParameters 1near 1far 1diff",
    [STATE_POINT] =
        "gl_PointParameters 1size 1sizeMin 1sizeMax 1fadeThresholdSize 1distanceConstantAttenuation"
        " 1distanceLinearAttenuation 1distanceQuadraticAttenuation",
    [STATE_MATERIAL] = "gl_MaterialParameters 4emission 4ambient 4diffuse 4specular 1shininess",
    [STATE_LIGHT_SOURCE] = "gl_LightSourceParameters 4ambient 4diffuse 4specular 4position 4halfVector"
                           " 3spotDirection 1spotExponent 1spotCutoff 1spotCosCutoff 1constantAttenuation"
                           " 1linearAttenuation 1quadraticAttenuation",
    [STATE_LIGHT_MODEL] = "gl_LightModelParameters 4ambient",
    [STATE_MODEL_PRODUCTS] = "gl_LightModelProducts 4sceneColor",
    [STATE_LIGHT_PRODUCTS] = "gl_LightProducts 4ambient 4diffuse 4specular",
    [STATE_FOG] = "gl_FogParameters 4color 1density 1start 1end 1scale",
};

const Type *state_type(Checker *c, StateStruct which)
{
    if (c->state_types[which])
        return c->state_types[which];
    const char *text = spellings[which];
    size_t length = strcspn(text, " ");
    Type *type = type_struct(c->pool, intern(c->context, text, length)->text);
    VEC(Member) members = {0};
    for (text += length; *text; text += length + 2) {
        length = strcspn(text + 2, " ");
        vec_push(c->arena, &members,
                 (Member){intern(c->context, text + 2, length)->text,
                          type_vector(SCALAR_F32, (uint32_t)(text[1] - '0')), 0, PRECISION_HIGH});
    }
    type_set_members(type, members.items, members.count);
    return c->state_types[which] = type;
}
