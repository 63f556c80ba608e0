// Drops of liquid metal, in HLSL. Drag to walk around them.
cbuffer Frame : register(b0)
{
    float2 resolution;
    float2 mouse;
    float time;
};

float Blend(float a, float b, float width)
{
    float h = saturate(1 - abs(a - b) / width);
    return min(a, b) - 0.25 * width * h * h;
}

float Distance(float3 p)
{
    float d = length(p) - 0.55;
    [unroll] for (int i = 1; i <= 6; i++) {
        float3 phase = time * float3(0.31, 0.43, 0.37) + i * float3(2.1, 4.3, 1.2);
        float3 centre = sin(phase) * float3(1.3, 0.7, 0.9);
        d = Blend(d, length(p - centre) - 0.16 - 0.04 * i, 0.6);
    }
    return d;
}

// Dark behind the drops, and bright on the side that they mirror.
float3 Studio(float3 ray)
{
    float3 tone = lerp(float3(2.4, 0.8, 0.2), float3(0.15, 0.9, 1.7),
                       smoothstep(-0.7, 0.7, ray.x + 0.4 * ray.y));
    float slats = smoothstep(-0.5, 0.3, sin(9 * ray.y + 2 * ray.x + 0.8));
    float3 walls = tone * (0.06 + slats) * smoothstep(-0.8, -0.1, ray.z);
    float3 backdrop = float3(0.008, 0.012, 0.03) + 0.02 * tone * pow(abs(ray.z), 16);
    return backdrop + walls + 4 * smoothstep(0.86, 0.9, ray.y);
}

float4 main(float4 position : SV_Position) : SV_Target
{
    float2 screen = (2 * position.xy - resolution) / resolution.y;
    float s, c;
    sincos(6 * (mouse.x / resolution.x - 0.5), s, c);
    float3x3 turn = { c, 0, s, 0, 1, 0, -s, 0, c };
    float3 p = mul(turn, float3(0, 0, 4.2));
    float3 ray = mul(turn, normalize(float3(screen, -2.9)));

    float3 tint = 1;
    int bounces = 0;
    for (int i = 0; i < 110 && bounces < 3; i++) {
        float d = Distance(p);
        if (d > 5)
            break;
        if (d < 0.002) {
            float2 e = float2(0.002, 0);
            float3 around = { Distance(p + e.xyy), Distance(p + e.yxy),
                              Distance(p + e.yyx) };
            float3 normal = normalize(around - d);
            tint *= lerp(0.7, 1, pow(saturate(1 + dot(ray, normal)), 3));
            ray = reflect(ray, normal);
            p += 0.01 * normal;
            bounces++;
        }
        p += d * ray;
    }
    return float4(sqrt(1 - exp(-tint * Studio(ray))), 1);
}
