// A library: no version, no stage and no main.
// flags: --export=twice --export=amplify --export=count --export=largest --export=third --export=flip
// flags: --export=transform --export=turn --export=reverse --export=split --export=intersect
// flags: --export=shade --export=fetch --export=clip --export=twice
struct Ray { vec3 origin; vec3 direction; };
struct Hit { bool is_hit; float distances[2]; ivec2 cell; };

uniform float gain = 2.0;
uniform sampler2D palette;
float start = gain + 1.0;
int calls = 0;

float twice(float x) { return 2.0 * x; }
vec2 twice(vec2 v) { return 2.0 * v; }
int twice(int x) { return x << 1; }

float amplify(float x) { return gain * x + start; }
int count() { return ++calls; }
uint largest() { return 0xffffffffu; }
double third(double x) { return x / 3.0lf; }
bvec3 flip(bvec3 b) { return not(b); }
vec3 transform(mat2x3 m, vec2 v) { return m * v; }
mat3x2 turn(mat2x3 m) { return transpose(m); }
float[3] reverse(float a[3]) { return float[3](a[2], a[1], a[0]); }

void split(float x, out int whole, out float rest, inout vec2 total)
{
    whole = int(x);
    rest = fract(x);
    total += vec2(whole, rest);
}

Hit intersect(Ray ray, float radius)
{
    float b = dot(ray.origin, ray.direction), d = b * b - dot(ray.origin, ray.origin) + radius * radius;
    if (d < 0.0)
        return Hit(false, float[2](0.0, 0.0), ivec2(-1));
    return Hit(true, float[2](-b - sqrt(d), -b + sqrt(d)), ivec2(ray.origin.xz));
}

vec4 shade(float x) { return texture(palette, vec2(x, 0.5)); }
vec4 fetch(sampler2D image, int x) { return texelFetch(image, ivec2(x, 0), 0); }

float clip(float x)
{
    if (x < 0.0)
        discard;
    return x;
}
