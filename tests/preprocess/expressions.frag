#version 450
#if 1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && 1 << 2 + 1 == 8 && (6 & 3 | 8 ^ 1) == 11 && 1 < 2 == 1
precedence;
#endif
#if -7 / 2 == -3 && -7 % 2 == -1 && 7 / -2 == -3 && -8 >> 1 == -4 && ~0 == -1 && - -1 == +1 && !5 == 0
signs;
#endif
#if 010 == 8 && 0x1f == 31 && 1u == 1 && -1 > 0u && -1 < 0 && 2 >= 2 && 2 <= 2 && 1 << 40 > 0xffffffff
literals;
#endif
#if (1 || 1 / 0) && !(0 && 1 % 0) && (2 && 3) == 1
short_circuit;
#endif
#if (-0x7fffffffffffffff - 1) / -1 < 0
wraps;
#endif
