// write: -O0
// write: -O
#version 330
uniform int n;
uniform float weights[8];
out vec4 color;

int find(float limit)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (weights[i] * weights[j] > limit)
                return i + j;
    return -1;
}

void main()
{
    float sum = 0.0, low = 0.0, high = 1.0;
    int steps;
    for (steps = 0; steps < n; steps++) {
        if (weights[steps] < 0.0)
            continue;
        sum += sqrt(weights[steps]);
        if (sum > 4.0)
            break;
    }
    int from, to = n;
    for (from = 0; from < to; from++, to--)
        high += weights[from] * weights[to];
    do {
        float next = low + high;
        low = high;
        high = next;
    } while (high < sum);
    switch (steps) {
    case 0:
    case 1: sum = -sum; break;
    case 2: discard;
    default: sum *= low;
    }
    if (sum < 0.0)
        color = vec4(0.0);
    else if (sum < 1.0)
        color = vec4(sum);
    else
        color = vec4(find(sum));
}
