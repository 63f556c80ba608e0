// flags: --dialect=webgl1 --enable-extension=GL_EXT_frag_depth
#if !defined(GL_EXT_frag_depth) || defined(GL_OES_standard_derivatives) || __VERSION__ != 100
#error the wrong macros
#endif
#if 2147483647 + 1 > 0
#error sums have 32 bits
#endif
#if 1 << 32 // error[invalid-conditional]: from 0 to 31
#endif
#define HAS_ES defined(GL_ES)
#if HAS_ES // error[webgl-restriction]: 'defined' cannot come from a macro
#endif
#extension GL_EXT_draw_buffers : require // error[invalid-extension]: without --enable-extension=GL_EXT_draw_buffers
#pragma debug(maybe) // error[invalid-directive]: takes 'on' or 'off'

void main()
{
#extension GL_EXT_frag_depth : enable
    gl_FragDepthEXT = 0.5;
#extension GL_EXT_frag_depth : disable // error[invalid-extension]: must come before all code
}
