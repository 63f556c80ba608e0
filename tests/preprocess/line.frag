#version 450
#define HERE __LINE__
#define both(a) a __LINE__
__LINE__ __FILE__ __VERSION__ HERE;
both(__LINE__
);
#line 100
__LINE__ __FILE__;
#define BASE 200
#line (BASE + 1) 7
__LINE__ __FILE__;
#line 5 "dir\other.glsl"
__LINE__;
#line 1
__LINE__;
