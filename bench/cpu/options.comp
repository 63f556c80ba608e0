#version 430
// Prices an Asian option in each work group by Monte Carlo: a random path an invocation, then a sum in shared memory.

layout(local_size_x = 128) in;

struct Option {
    float spot, strike, volatility, years;
};

layout(std430, binding = 0) readonly buffer Options { Option options[]; };
layout(std430, binding = 1) writeonly buffer Prices { float prices[]; };
uniform float rate;
uniform int steps;

shared float payoffs[gl_WorkGroupSize.x];

// Between 0 and 1, from a permuted congruential generator.
float random(inout uint state)
{
    state = state * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28) + 4u)) ^ state) * 277803737u;
    return (float(((word >> 22) ^ word) >> 9) + 0.5) / 8388608.0;
}

float gaussian(inout uint state)
{
    float radius = sqrt(-2.0 * log(random(state)));
    return radius * cos(6.2831853 * random(state));
}

void main()
{
    Option option = options[gl_WorkGroupID.x];
    float interval = option.years / float(steps);
    float drift = (rate - 0.5 * option.volatility * option.volatility) * interval;
    float jitter = option.volatility * sqrt(interval);

    uint state = gl_GlobalInvocationID.x * 2654435769u;
    float price = option.spot;
    float sum = 0.0;
    for (int i = 0; i < steps; i++) {
        price *= exp(drift + jitter * gaussian(state));
        sum += price;
    }

    uint own = gl_LocalInvocationIndex;
    payoffs[own] = max(sum / float(steps) - option.strike, 0.0);
    for (uint reach = gl_WorkGroupSize.x / 2u; reach > 0u; reach /= 2u) {
        barrier();
        if (own < reach)
            payoffs[own] += payoffs[own + reach];
    }
    if (own == 0u)
        prices[gl_WorkGroupID.x] = exp(-rate * option.years) * payoffs[0] / float(gl_WorkGroupSize.x);
}
