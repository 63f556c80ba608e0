// also: -DLITERAL
// also: --hlsl-profile=cs_5_0
#include "show.hlsl"

struct Range
{
    int first;
    int last;

    int span() { return last - first; }
};

static int calls = 0;
static const int primes[4] = {2, 3, 5, 7};
groupshared uint totals[2];

int counted(int value)
{
    calls += 1;
    return value;
}

void divide(int number, int divisor, out int quotient, inout int remainders)
{
    quotient = number / divisor;
    remainders += number - quotient * divisor;
}

int classify(int number)
{
    switch (number) {
    case 0:
    case 1: return 10;
    case 2: break;
    default: return number * 2;
    }
    return -number;
}

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex)
{
    Range range = {RT(int(1)), 4};
    int sum = 0;
    [loop] for (int i = range.first; i < range.last; ++i) {
        if (i == 2)
            continue;
        sum += primes[i] * counted(i);
    }
    SHOW(sum);          // = 24
    SHOW(calls);        // = 2
    SHOW(range.span()); // = 3

    int quotient, remainders = 100;
    divide(sum, primes[range.first + 1], quotient, remainders);
    SHOW(int2(quotient, remainders)); // = 4, 104

    int steps = 0;
    do {
        steps = steps + classify(quotient);
        quotient -= 1;
    } while (quotient > 0);
    SHOW(steps); // = 22

    totals[lane] = uint(steps);
    GroupMemoryBarrierWithGroupSync();
    uint halved = totals[lane] > 20u ? totals[lane] >> 1 : 0u;
    SHOW(halved); // = 11u
}
