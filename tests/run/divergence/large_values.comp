// Arrays of more than 64 scalars as values: chosen, swapped, passed and returned by lanes that go apart.
// buffer 0: float(range(100))
// buffer 1 size=80:
// expect 1: float(0, 99, 7, 0, -1, 100, 8, 1, 2, 101, -1, 2, -1, 102, 10, 3, 4, 103, 11, 4)
#version 450
layout(local_size_x = 5) in;
layout(binding = 0, std430) buffer Given { float given[100]; };
layout(binding = 1, std430) buffer Results { vec4 results[]; };

struct Tagged {
    float values[100];
    double tag;
};

Tagged raised(float values[100], int by)
{
    if (by == 0)
        return Tagged(values, 0.0);
    for (int i = 0; i < 100; i++)
        values[i] += float(by);
    return Tagged(values, double(by));
}

void main()
{
    int self = int(gl_LocalInvocationIndex);
    Tagged a = raised(given, self), b = a;
    b.values[0] = -1.0;
    for (int i = 0; i < self; i++) {
        Tagged kept = a;
        a = b;
        b = kept;
    }
    Tagged other = self == 2 ? b : a;
    results[self] = vec4(a.values[0], b.values[99], other.values[self == 2 ? 0 : 7], raised(given, self).tag);
}
