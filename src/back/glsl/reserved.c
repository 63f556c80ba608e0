/* The names that a version of GLSL keeps for itself. */
#include "back/glsl/writer.h"

enum { NEVER = 999 };

/* Keywords and reserved words, by the first desktop and ES versions that keep them. Those that an extension
 * adds count from the first version that the extension works with. */
static const struct {
    uint16_t desktop, es;
    const char *words;
} keywords[] = {
    {110, 100,
     " asm attribute bool break cast class const continue default discard do double else enum extern "
     "external false fixed float for goto half if in inline inout input int interface long main namespace "
     "noinline out output packed public return short sizeof static struct switch template this true "
     "typedef uniform union unsigned using varying void volatile while "},
    {120, 100, " highp invariant lowp mediump precision "},
    {120, 300, " centroid "},
    {130, 100, " flat superp "},
    {130, 300, " active case common filter noperspective partition smooth uint "},
    {140, 300, " layout "},
    {140, NEVER, " row_major "},
    {400, 300, " patch sample subroutine "},
    {400, 310, " precise "},
    {420, 300, " atomic_uint coherent readonly resource restrict writeonly "},
    {430, 310, " buffer shared "},
};

static const char functions[] =
    " abs acos acosh all allInvocations allInvocationsEqual any anyInvocation asin asinh atan atanh "
    "barrier bitCount ceil clamp cos cosh cross degrees determinant distance dot equal exp exp2 "
    "faceforward findLSB findMSB floor fma fract frexp ftransform greaterThan greaterThanEqual "
    "groupMemoryBarrier imageLoad imageSamples imageSize imageStore imulExtended inverse inversesqrt "
    "isinf isnan ldexp length lessThan lessThanEqual log log2 matrixCompMult max min mix mod modf noise1 "
    "noise2 noise3 noise4 normalize not notEqual outerProduct pow radians reflect refract round roundEven "
    "sign sin sinh smoothstep sqrt step tan tanh texture transpose trunc uaddCarry umulExtended "
    "usubBorrow fwidth fwidthCoarse fwidthFine bitfieldExtract bitfieldInsert bitfieldReverse "
    "floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat textureSize textureSamples "
    "textureOffset EmitVertex EndPrimitive EmitStreamVertex EndStreamPrimitive demote ";

/* Whatever starts so. */
static const char families[] =
    "texture1D\0texture2D\0texture3D\0textureCube\0textureProj\0textureLod\0textureGrad\0textureGather\0"
    "textureQuery\0texelFetch\0shadow1D\0shadow2D\0shadowCube\0sparseTex\0imageAtomic\0atomicAdd\0"
    "atomicM\0atomicAnd\0atomicOr\0atomicXor\0atomicExchange\0atomicCo\0memoryBarrier\0interpolateAt\0"
    "dFd\0subgroup\0packUnorm\0packSnorm\0packHalf2\0packDouble2\0packInt2\0packUint2\0unpackUnorm\0"
    "unpackSnorm\0unpackHalf2\0unpackDouble2\0unpackInt2\0unpackUint2\0doubleBitsTo\0int64BitsTo\0"
    "uint64BitsTo\0";

/* `words` starts and ends with a space, and `name` has none. */
static bool is_among(const char *words, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(words, name); at && length; at = strstr(at + 1, name))
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool skip(const char **text, const char *prefix)
{
    size_t length = strlen(prefix);
    bool matches = **text == *prefix && strncmp(*text, prefix, length) == 0;
    *text += matches ? length : 0;
    return matches;
}

static bool is_size(char c)
{
    return c >= '2' && c <= '4';
}

static bool is_type_name(const char *name, uint32_t version, bool is_es)
{
    bool is_modern = version >= (is_es ? 300 : 130);
    const char *rest = name;
    if (!skip(&rest, "i64") && !skip(&rest, "u64") && strncmp(rest, "image", 5) != 0 && *rest &&
        strchr(is_modern ? "bidhfu" : "bidhf", *rest))
        rest++;
    if (skip(&rest, "vec"))
        return is_size(rest[0]) && !rest[1];
    if (skip(&rest, "mat"))
        return (rest == name + 3 || *name == 'd') && is_size(rest[0]) &&
               (!rest[1] || (version > 110 && rest[1] == 'x' && is_size(rest[2]) && !rest[3]));
    if (!skip(&rest, "sampler") && !(is_modern && skip(&rest, "image")))
        return false;
    if (!skip(&rest, "1D") && !skip(&rest, "2D") && !skip(&rest, "3D") && !skip(&rest, "Cube") &&
        !(is_modern && skip(&rest, "Buffer")))
        return false;
    if (!skip(&rest, "Rect") && is_modern) {
        skip(&rest, "MS");
        skip(&rest, "Array");
    }
    skip(&rest, "Shadow");
    return !*rest;
}

bool is_keyword_in(const char *name, uint32_t version, bool is_es)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (version >= (is_es ? keywords[i].es : keywords[i].desktop) && is_among(keywords[i].words, name))
            return true;
    return is_type_name(name, version, is_es);
}

bool is_builtin_function(const char *name)
{
    for (const char *family = families; *family; family += strlen(family) + 1)
        if (skip(&name, family))
            return true;
    return is_among(functions, name);
}
