/* The faces of a cube (Vulkan 1.3, 16.5.3 to 16.5.6). They are numbered +X, -X, +Y, -Y, +Z, -Z. */
#include "back/wasm/image.h"
#include "base/text.h"

/* Each gives a component of the vector (a, b, c), turned for a face. y and z say whether the face is on that
 * axis, and n is its sign. A face's own axes are s, t, and the one that points at it. */
typedef char TurnFormulas[3][32];
static const TurnFormulas to_face = {"z ? a * n : y ? a : -(c * n)", "y ? c * n : -b",
                                     "(z ? c : y ? b : a) * n"};
static const TurnFormulas from_face = {"y ? a : (z ? a : c) * n", "y ? c * n : -b",
                                       "(z ? c : y ? b : -a) * n"};

static void turn_vector(Lanes *w, const TurnFormulas turn, Value face, Value vector[3])
{
    Value a = vector[0], b = vector[1], c = vector[2];
    for (uint32_t i = 0; i < 3; i++) {
        const char *text = format_string(lanes_arena(w),
                                         "y = d >> 1 == 1; z = d > 3; n = f32(1 - 2 * (d & 1)); %s", turn[i]);
        vector[i] = formula(w, text, a, b, c, face);
    }
}

/* A tie goes to z, then to y. */
static Value face_towards(Lanes *w, const Value direction[3])
{
    return formula(w,
                   "x = abs(a); y = abs(b); z = abs(c);"
                   "z >= x & z >= y ? i32(c < 0) + 4 : y >= x ? i32(b < 0) + 2 : i32(a < 0)",
                   direction[0], direction[1], direction[2]);
}

void project_on_cube(Lanes *w, Lookup *lookup)
{
    Value *at = &lookup->parts[PART_AT], face = face_towards(w, at);
    turn_vector(w, to_face, face, at);
    for (uint32_t part = PART_DDX; part < PART_COUNT && lookup->parts[part]; part += 3) {
        Value *slope = &lookup->parts[part];
        turn_vector(w, to_face, face, slope);
        for (uint32_t i = 0; i < 2; i++)
            slope[i] = formula(w, "(a - b * (c / d)) / (d + d)", slope[i], at[i], slope[2], at[2]);
        slope[2] = NULL;
    }
    for (uint32_t i = 0; i < 2; i++)
        at[i] = confined(w, formula(w, "a / (b + b) + 0.5", at[i], at[2]), of_float(w, 0), of_float(w, 1));
    at[2] = face;
}

/* In half texels from the cube's centre, a texel beyond an edge is further out than its own face. It thus
 * points at the next face, and lands on that one's rim. All the numbers are whole, so nothing is rounded. */
void cross_cube_edge(Lanes *w, uint32_t key, const Value *args, Value *results)
{
    (void)key;
    Value size = args[3], point[] = {NULL, NULL, spread(w, converted(w, size, SCALAR_F32))};
    for (uint32_t i = 0; i < 2; i++)
        point[i] = formula(w, "f32(a + a + 1 - b)", args[i], size);
    turn_vector(w, from_face, args[2], point);
    results[2] = face_towards(w, point);
    turn_vector(w, to_face, results[2], point);
    for (uint32_t i = 0; i < 2; i++)
        results[i] = formula(w, "m = b - 1; clamp(a + m >> 1, 0, m)", nearest_integer(w, point[i]), size);
}
