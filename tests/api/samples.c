#include "samples.h"

/* Each has numbers that need the slow ways of reading and printing floats. */
#define FLOATS "1.2345678901234567890123 + 2.5e-30"

static const char glsl[] =
    PRELUDE "#include \"gain.glsl\"\n"
            "layout(constant_id = 0) const float level = 0.375;\n"
            "layout(binding = 0) uniform sampler2D picture;\n"
            "void main() {\n"
            "    for (int i = 0; i < 2; i++)\n"
            "        if (x > level) color += texture(picture, vec2(GAIN(x), 1.5e-20));\n"
            "}\n";
static const char old_vertex[] = "uniform float scale = 0.75; varying float v;\n"
                                 "void main() { v = scale * " FLOATS "; gl_Position = gl_Vertex; }\n";
static const char old_fragment[] = "varying float v; void main() { gl_FragColor = vec4(v); }\n";
static const char webgl[] = "precision mediump float; uniform int i;\n"
                            "void main() { vec4 v; gl_FragColor = v * (" FLOATS "); }\n";
static const char hlsl[] =
    "Texture2D picture; SamplerState how; float level;\n"
    "template <typename T> T twice(T v) { return v * (" FLOATS "); }\n"
    "float4 main(float2 uv : UV) : SV_Target { return picture.Sample(how, twice(uv)) * level; }\n";
static const char module[] = "import base;\n"
                             "#pragma stage fragment\n"
                             "float shade() override { return u * (" FLOATS "); }\n";
static const char wat[] =
    "(module (memory 1) (data (i32.const 0) \"ab\")\n"
    "  (func $f (export \"f\") (param $x f64) (result f64)\n"
    "    (block $out (result f64) (f64.mul (local.get $x) (f64.const 1.2345678901234567890e-30)))))\n";
static const char ir[] =
    "stage fragment\noutput @y: f32 location=0\n"
    "function @main() {\n    %1 = add f32 1.5e-30, 0.25\n    store @y, %1\n    return\n}\n";
static const char wrong[] = PRELUDE "#define F(v) (v)\nvoid main() { color = F(colour) + (1.5; }\n";

static const shale_definition files[] = {
    {"gain.glsl", "#define GAIN(v) (v * " FLOATS ")\n"},
    {"base.glsl", "#pragma stage vertex\nin float u;\nvoid main() { gl_Position = vec4(u); passthrough; }\n"
                  "#pragma stage fragment\nvirtual float shade();\nvoid main() { out float c = shade(); }\n"},
    {NULL}};
static const shale_definition level = {"level", "0.625"};

#define FAST .optimization = SHALE_OPTIMIZE_SPEED
#define EMIT(kind) .emit = SHALE_EMIT_##kind
#define HLSL .name = "a.frag.hlsl", .language = SHALE_LANGUAGE_HLSL
#define WAT .name = "a.wat", .language = SHALE_LANGUAGE_WAT

const Sample samples[] = {
    {{.name = "a.frag", .debug_info = true, .reflect = true}, glsl},
    {{.name = "a.frag", EMIT(SPIRV_ASSEMBLY), FAST, .specializations = &level, .specialization_count = 1},
     glsl},
    {{.name = "a.frag", EMIT(GLSL), FAST, .glsl_version = "100"}, glsl},
    {{.name = "a.frag", EMIT(IR)}, glsl},
    {{.name = "a.frag", EMIT(PREPROCESSED)}, glsl},
    {{.name = "a.frag", EMIT(CHECKED)}, glsl},
    {{.name = "a.vert", .glsl_standard = "120", FAST, .reflect = true}, old_vertex, "a.frag", old_fragment},
    {{.name = "a.frag", .dialect = SHALE_DIALECT_WEBGL1, EMIT(GLSL)}, webgl},
    {{HLSL, FAST, .reflect = true}, hlsl},
    {{HLSL, EMIT(GLSL)}, hlsl},
    {{.name = "a.glsl", EMIT(GLSL), FAST, .reflect = true}, module},
    {{WAT, EMIT(WASM)}, wat},
    {{WAT, EMIT(WAT)}, wat},
    {{.name = "a.ir", .language = SHALE_LANGUAGE_IR, FAST}, ir},
    {{.name = "a.frag"}, wrong, .status = SHALE_REFUSED},
    {{HLSL}, "float4 main() : SV_Target { return colour + (1.5; }", .status = SHALE_REFUSED},
    {{WAT, EMIT(WASM)}, "(func (result i32) f32.const 1.5)", .status = SHALE_REFUSED},
};
const size_t sample_count = COUNT_OF(samples);

shale_result *compile_sample(const Sample *sample, shale_compiler *compiler, shale_allocator allocator)
{
    shale_options options[2] = {sample->options, options_for(sample->linked_text ? sample->linked_text : "")};
    options[0].source = options_for(sample->text).source;
    options[0].include = include_from_table;
    options[0].include_user = (void *)files;
    options[0].compiler = compiler;
    options[0].allocator = allocator;
    options[1].name = sample->linked_name;
    return sample->linked_name ? shale_link(options, 2) : shale_compile(options);
}

static uint64_t mix(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001b3;
    return hash;
}

uint64_t take_fingerprint(shale_result *result)
{
    const char *messages = shale_result_messages(result), *reflection = shale_result_reflection(result);
    uint64_t hash = mix(shale_result_status(result), messages, strlen(messages));
    hash = mix(hash, reflection, strlen(reflection));
    for (size_t i = 0; i < shale_result_output_count(result); i++) {
        shale_bytes code = shale_result_output_at(result, i)->code;
        hash = mix(hash, code.data, code.size);
    }
    shale_result_free(result);
    return hash;
}

uint64_t expected_fingerprint(const Sample *sample)
{
    shale_result *result = compile_sample(sample, NULL, (shale_allocator){0});
    if (shale_result_status(result) != sample->status)
        fail_msg("sample %td has status %d:\n%s", sample - samples, shale_result_status(result),
                 shale_result_messages(result));
    return take_fingerprint(result);
}
