#version 450
#pragma parameter GAIN "Gain /* in dB" 1.0 0.0 2.0 0.1 /* A comment that
                                                          goes on. */
#pragma unknown don't "
#define COARSE_TAPS 3
#define FINE_TAPS 9
#define TAPS(quality) quality##_TAPS
#if TAPS(FINE) - TAPS(COARSE) != 6
#error the pasted names were not expanded
#endif
#define SUM(a, b) ((a) + (b))
#define SUM( a,b )   ((a)  + /* The same. */ (b))
#define __TWO_UNDERSCORES__
#undef NEVER_DEFINED

layout(location = 0) out float weight;

void main()
{
    weight = SUM(float(TAPS(FINE)),
                 float(0xE+1));
}
