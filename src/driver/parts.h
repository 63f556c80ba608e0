/* The front ends and writers that a build may leave out; cmake/parts.txt lists their files. options_problem
 * refuses what is missing. Each call into a part stands under a condition that starts with its constant, so
 * that the call goes even when nothing is optimized. */
#ifndef SHALE_DRIVER_PARTS_H
#define SHALE_DRIVER_PARTS_H

#ifdef SHALE_NO_GLSL_INPUT
#define WITH_GLSL_INPUT 0
#else
#define WITH_GLSL_INPUT 1
#endif

#ifdef SHALE_NO_HLSL_INPUT
#define WITH_HLSL_INPUT 0
#else
#define WITH_HLSL_INPUT 1
#endif

#ifdef SHALE_NO_WAT_INPUT
#define WITH_WAT_INPUT 0
#else
#define WITH_WAT_INPUT 1
#endif

#ifdef SHALE_NO_IR_TEXT
#define WITH_IR_TEXT 0
#else
#define WITH_IR_TEXT 1
#endif

#ifdef SHALE_NO_SPIRV_OUTPUT
#define WITH_SPIRV_OUTPUT 0
#else
#define WITH_SPIRV_OUTPUT 1
#endif

#ifdef SHALE_NO_GLSL_OUTPUT
#define WITH_GLSL_OUTPUT 0
#else
#define WITH_GLSL_OUTPUT 1
#endif

#ifdef SHALE_NO_WASM_OUTPUT
#define WITH_WASM_OUTPUT 0
#else
#define WITH_WASM_OUTPUT 1
#endif

/* For a call that gives a number or a pointer. */
#define IF_GLSL(call) (WITH_GLSL_INPUT ? (call) : 0)
#define IF_HLSL(call) (WITH_HLSL_INPUT ? (call) : 0)

#endif
