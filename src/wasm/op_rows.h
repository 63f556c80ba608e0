/* Every instruction of WebAssembly 2.0, and the forms that they share. */
#ifndef SHALE_WASM_OP_ROWS_H
#define SHALE_WASM_OP_ROWS_H

/* clang-format off */
/* A name, and the fields of a WasmForm. A lone letter in a name is a type, and a number counts bytes. */
#define WASM_FORMS(X) \
    X(OWN_RULE,       "*",   "") \
    X(NOP,            "",    "") \
    X(OPENS,          "*",   "",  0,  {IMM_BLOCK}) \
    X(BRANCHES,       "*",   "",  0,  {IMM_LABEL}) \
    X(BR_TABLE,       "*",   "",  0,  {IMM_LABELS}) \
    X(CALL,           "*",   "",  0,  {IMM_FUNCTION}) \
    X(CALL_INDIRECT,  "*",   "",  0,  {IMM_TYPE, IMM_TABLE}) \
    X(SELECT_TYPED,   "tti", "t", 0,  {IMM_VALUE_TYPE}) \
    X(LOCAL_GET,      "",    "t", 0,  {IMM_LOCAL}) \
    X(LOCAL_SET,      "t",   "",  0,  {IMM_LOCAL}) \
    X(LOCAL_TEE,      "t",   "t", 0,  {IMM_LOCAL}) \
    X(GLOBAL_GET,     "",    "t", 0,  {IMM_GLOBAL}) \
    X(GLOBAL_SET,     "t",   "",  0,  {IMM_GLOBAL}) \
    X(TABLE_GET,      "i",   "t", 0,  {IMM_TABLE}) \
    X(TABLE_SET,      "it",  "",  0,  {IMM_TABLE}) \
    X(MEMORY_SIZE,    "",    "i", 0,  {IMM_MEMORY}) \
    X(MEMORY_GROW,    "i",   "i", 0,  {IMM_MEMORY}) \
    X(I32_CONST,      "",    "i", 4,  {IMM_INTEGER}) \
    X(I64_CONST,      "",    "l", 8,  {IMM_INTEGER}) \
    X(F32_CONST,      "",    "f", 4,  {IMM_FLOAT}) \
    X(F64_CONST,      "",    "d", 8,  {IMM_FLOAT}) \
    X(REF_NULL,       "",    "t", 0,  {IMM_HEAP_TYPE}) \
    X(REF_FUNC,       "",    "r", 0,  {IMM_FUNCTION}) \
    X(MEMORY_INIT,    "iii", "",  0,  {IMM_DATA, IMM_MEMORY}) \
    X(DATA_DROP,      "",    "",  0,  {IMM_DATA}) \
    X(MEMORY_COPY,    "iii", "",  0,  {IMM_MEMORY, IMM_MEMORY}) \
    X(MEMORY_FILL,    "iii", "",  0,  {IMM_MEMORY}) \
    X(TABLE_INIT,     "iii", "",  0,  {IMM_ELEMENT, IMM_TABLE}) \
    X(ELEM_DROP,      "",    "",  0,  {IMM_ELEMENT}) \
    X(TABLE_COPY,     "iii", "",  0,  {IMM_TABLE, IMM_TABLE}) \
    X(TABLE_GROW,     "ti",  "i", 0,  {IMM_TABLE}) \
    X(TABLE_SIZE,     "",    "i", 0,  {IMM_TABLE}) \
    X(TABLE_FILL,     "iti", "",  0,  {IMM_TABLE}) \
    X(V128_CONST,     "",    "v", 0,  {IMM_VECTOR}) \
    X(I8X16_SHUFFLE,  "vv",  "v", 0,  {IMM_SHUFFLE}) \
    X(DD_TO_D,        "dd",  "d") \
    X(DD_TO_I,        "dd",  "i") \
    X(D_TO_D,         "d",   "d") \
    X(D_TO_F,         "d",   "f") \
    X(D_TO_I,         "d",   "i") \
    X(D_TO_L,         "d",   "l") \
    X(D_TO_V,         "d",   "v") \
    X(FF_TO_F,        "ff",  "f") \
    X(FF_TO_I,        "ff",  "i") \
    X(F_TO_D,         "f",   "d") \
    X(F_TO_F,         "f",   "f") \
    X(F_TO_I,         "f",   "i") \
    X(F_TO_L,         "f",   "l") \
    X(F_TO_V,         "f",   "v") \
    X(II_TO_I,        "ii",  "i") \
    X(I_TO_D,         "i",   "d") \
    X(I_TO_F,         "i",   "f") \
    X(I_TO_I,         "i",   "i") \
    X(I_TO_L,         "i",   "l") \
    X(I_TO_V,         "i",   "v") \
    X(LL_TO_I,        "ll",  "i") \
    X(LL_TO_L,        "ll",  "l") \
    X(L_TO_D,         "l",   "d") \
    X(L_TO_F,         "l",   "f") \
    X(L_TO_I,         "l",   "i") \
    X(L_TO_L,         "l",   "l") \
    X(L_TO_V,         "l",   "v") \
    X(VI_TO_V,        "vi",  "v") \
    X(VVV_TO_V,       "vvv", "v") \
    X(VV_TO_V,        "vv",  "v") \
    X(V_TO_I,         "v",   "i") \
    X(V_TO_V,         "v",   "v") \
    X(EXTRACT_D_8,    "v",   "d", 8,  {IMM_LANE}) \
    X(EXTRACT_F_4,    "v",   "f", 4,  {IMM_LANE}) \
    X(EXTRACT_I_1,    "v",   "i", 1,  {IMM_LANE}) \
    X(EXTRACT_I_2,    "v",   "i", 2,  {IMM_LANE}) \
    X(EXTRACT_I_4,    "v",   "i", 4,  {IMM_LANE}) \
    X(EXTRACT_L_8,    "v",   "l", 8,  {IMM_LANE}) \
    X(LOAD_D_8,       "i",   "d", 8,  {IMM_ACCESS}) \
    X(LOAD_F_4,       "i",   "f", 4,  {IMM_ACCESS}) \
    X(LOAD_I_1,       "i",   "i", 1,  {IMM_ACCESS}) \
    X(LOAD_I_2,       "i",   "i", 2,  {IMM_ACCESS}) \
    X(LOAD_I_4,       "i",   "i", 4,  {IMM_ACCESS}) \
    X(LOAD_LANE_1,    "iv",  "v", 1,  {IMM_ACCESS, IMM_LANE}) \
    X(LOAD_LANE_2,    "iv",  "v", 2,  {IMM_ACCESS, IMM_LANE}) \
    X(LOAD_LANE_4,    "iv",  "v", 4,  {IMM_ACCESS, IMM_LANE}) \
    X(LOAD_LANE_8,    "iv",  "v", 8,  {IMM_ACCESS, IMM_LANE}) \
    X(LOAD_L_1,       "i",   "l", 1,  {IMM_ACCESS}) \
    X(LOAD_L_2,       "i",   "l", 2,  {IMM_ACCESS}) \
    X(LOAD_L_4,       "i",   "l", 4,  {IMM_ACCESS}) \
    X(LOAD_L_8,       "i",   "l", 8,  {IMM_ACCESS}) \
    X(LOAD_V_1,       "i",   "v", 1,  {IMM_ACCESS}) \
    X(LOAD_V_16,      "i",   "v", 16, {IMM_ACCESS}) \
    X(LOAD_V_2,       "i",   "v", 2,  {IMM_ACCESS}) \
    X(LOAD_V_4,       "i",   "v", 4,  {IMM_ACCESS}) \
    X(LOAD_V_8,       "i",   "v", 8,  {IMM_ACCESS}) \
    X(REPLACE_D_8,    "vd",  "v", 8,  {IMM_LANE}) \
    X(REPLACE_F_4,    "vf",  "v", 4,  {IMM_LANE}) \
    X(REPLACE_I_1,    "vi",  "v", 1,  {IMM_LANE}) \
    X(REPLACE_I_2,    "vi",  "v", 2,  {IMM_LANE}) \
    X(REPLACE_I_4,    "vi",  "v", 4,  {IMM_LANE}) \
    X(REPLACE_L_8,    "vl",  "v", 8,  {IMM_LANE}) \
    X(STORE_D_8,      "id",  "",  8,  {IMM_ACCESS}) \
    X(STORE_F_4,      "if",  "",  4,  {IMM_ACCESS}) \
    X(STORE_I_1,      "ii",  "",  1,  {IMM_ACCESS}) \
    X(STORE_I_2,      "ii",  "",  2,  {IMM_ACCESS}) \
    X(STORE_I_4,      "ii",  "",  4,  {IMM_ACCESS}) \
    X(STORE_LANE_1,   "iv",  "",  1,  {IMM_ACCESS, IMM_LANE}) \
    X(STORE_LANE_2,   "iv",  "",  2,  {IMM_ACCESS, IMM_LANE}) \
    X(STORE_LANE_4,   "iv",  "",  4,  {IMM_ACCESS, IMM_LANE}) \
    X(STORE_LANE_8,   "iv",  "",  8,  {IMM_ACCESS, IMM_LANE}) \
    X(STORE_L_1,      "il",  "",  1,  {IMM_ACCESS}) \
    X(STORE_L_2,      "il",  "",  2,  {IMM_ACCESS}) \
    X(STORE_L_4,      "il",  "",  4,  {IMM_ACCESS}) \
    X(STORE_L_8,      "il",  "",  8,  {IMM_ACCESS}) \
    X(STORE_V_16,     "iv",  "",  16, {IMM_ACCESS})

/* The number, the name, the text and the form. */
#define WASM_OPS(X) \
    X(0x000, UNREACHABLE,                "unreachable",                OWN_RULE) \
    X(0x001, NOP,                        "nop",                        NOP) \
    X(0x002, BLOCK,                      "block",                      OPENS) \
    X(0x003, LOOP,                       "loop",                       OPENS) \
    X(0x004, IF,                         "if",                         OPENS) \
    X(0x005, ELSE,                       "else",                       OWN_RULE) \
    X(0x00b, END,                        "end",                        OWN_RULE) \
    X(0x00c, BR,                         "br",                         BRANCHES) \
    X(0x00d, BR_IF,                      "br_if",                      BRANCHES) \
    X(0x00e, BR_TABLE,                   "br_table",                   BR_TABLE) \
    X(0x00f, RETURN,                     "return",                     OWN_RULE) \
    X(0x010, CALL,                       "call",                       CALL) \
    X(0x011, CALL_INDIRECT,              "call_indirect",              CALL_INDIRECT) \
    X(0x01a, DROP,                       "drop",                       OWN_RULE) \
    X(0x01b, SELECT,                     "select",                     OWN_RULE) \
    X(0x01c, SELECT_TYPED,               "select",                     SELECT_TYPED) \
    X(0x020, LOCAL_GET,                  "local.get",                  LOCAL_GET) \
    X(0x021, LOCAL_SET,                  "local.set",                  LOCAL_SET) \
    X(0x022, LOCAL_TEE,                  "local.tee",                  LOCAL_TEE) \
    X(0x023, GLOBAL_GET,                 "global.get",                 GLOBAL_GET) \
    X(0x024, GLOBAL_SET,                 "global.set",                 GLOBAL_SET) \
    X(0x025, TABLE_GET,                  "table.get",                  TABLE_GET) \
    X(0x026, TABLE_SET,                  "table.set",                  TABLE_SET) \
    X(0x028, I32_LOAD,                   "i32.load",                   LOAD_I_4) \
    X(0x029, I64_LOAD,                   "i64.load",                   LOAD_L_8) \
    X(0x02a, F32_LOAD,                   "f32.load",                   LOAD_F_4) \
    X(0x02b, F64_LOAD,                   "f64.load",                   LOAD_D_8) \
    X(0x02c, I32_LOAD8_S,                "i32.load8_s",                LOAD_I_1) \
    X(0x02d, I32_LOAD8_U,                "i32.load8_u",                LOAD_I_1) \
    X(0x02e, I32_LOAD16_S,               "i32.load16_s",               LOAD_I_2) \
    X(0x02f, I32_LOAD16_U,               "i32.load16_u",               LOAD_I_2) \
    X(0x030, I64_LOAD8_S,                "i64.load8_s",                LOAD_L_1) \
    X(0x031, I64_LOAD8_U,                "i64.load8_u",                LOAD_L_1) \
    X(0x032, I64_LOAD16_S,               "i64.load16_s",               LOAD_L_2) \
    X(0x033, I64_LOAD16_U,               "i64.load16_u",               LOAD_L_2) \
    X(0x034, I64_LOAD32_S,               "i64.load32_s",               LOAD_L_4) \
    X(0x035, I64_LOAD32_U,               "i64.load32_u",               LOAD_L_4) \
    X(0x036, I32_STORE,                  "i32.store",                  STORE_I_4) \
    X(0x037, I64_STORE,                  "i64.store",                  STORE_L_8) \
    X(0x038, F32_STORE,                  "f32.store",                  STORE_F_4) \
    X(0x039, F64_STORE,                  "f64.store",                  STORE_D_8) \
    X(0x03a, I32_STORE8,                 "i32.store8",                 STORE_I_1) \
    X(0x03b, I32_STORE16,                "i32.store16",                STORE_I_2) \
    X(0x03c, I64_STORE8,                 "i64.store8",                 STORE_L_1) \
    X(0x03d, I64_STORE16,                "i64.store16",                STORE_L_2) \
    X(0x03e, I64_STORE32,                "i64.store32",                STORE_L_4) \
    X(0x03f, MEMORY_SIZE,                "memory.size",                MEMORY_SIZE) \
    X(0x040, MEMORY_GROW,                "memory.grow",                MEMORY_GROW) \
    X(0x041, I32_CONST,                  "i32.const",                  I32_CONST) \
    X(0x042, I64_CONST,                  "i64.const",                  I64_CONST) \
    X(0x043, F32_CONST,                  "f32.const",                  F32_CONST) \
    X(0x044, F64_CONST,                  "f64.const",                  F64_CONST) \
    X(0x045, I32_EQZ,                    "i32.eqz",                    I_TO_I) \
    X(0x046, I32_EQ,                     "i32.eq",                     II_TO_I) \
    X(0x047, I32_NE,                     "i32.ne",                     II_TO_I) \
    X(0x048, I32_LT_S,                   "i32.lt_s",                   II_TO_I) \
    X(0x049, I32_LT_U,                   "i32.lt_u",                   II_TO_I) \
    X(0x04a, I32_GT_S,                   "i32.gt_s",                   II_TO_I) \
    X(0x04b, I32_GT_U,                   "i32.gt_u",                   II_TO_I) \
    X(0x04c, I32_LE_S,                   "i32.le_s",                   II_TO_I) \
    X(0x04d, I32_LE_U,                   "i32.le_u",                   II_TO_I) \
    X(0x04e, I32_GE_S,                   "i32.ge_s",                   II_TO_I) \
    X(0x04f, I32_GE_U,                   "i32.ge_u",                   II_TO_I) \
    X(0x050, I64_EQZ,                    "i64.eqz",                    L_TO_I) \
    X(0x051, I64_EQ,                     "i64.eq",                     LL_TO_I) \
    X(0x052, I64_NE,                     "i64.ne",                     LL_TO_I) \
    X(0x053, I64_LT_S,                   "i64.lt_s",                   LL_TO_I) \
    X(0x054, I64_LT_U,                   "i64.lt_u",                   LL_TO_I) \
    X(0x055, I64_GT_S,                   "i64.gt_s",                   LL_TO_I) \
    X(0x056, I64_GT_U,                   "i64.gt_u",                   LL_TO_I) \
    X(0x057, I64_LE_S,                   "i64.le_s",                   LL_TO_I) \
    X(0x058, I64_LE_U,                   "i64.le_u",                   LL_TO_I) \
    X(0x059, I64_GE_S,                   "i64.ge_s",                   LL_TO_I) \
    X(0x05a, I64_GE_U,                   "i64.ge_u",                   LL_TO_I) \
    X(0x05b, F32_EQ,                     "f32.eq",                     FF_TO_I) \
    X(0x05c, F32_NE,                     "f32.ne",                     FF_TO_I) \
    X(0x05d, F32_LT,                     "f32.lt",                     FF_TO_I) \
    X(0x05e, F32_GT,                     "f32.gt",                     FF_TO_I) \
    X(0x05f, F32_LE,                     "f32.le",                     FF_TO_I) \
    X(0x060, F32_GE,                     "f32.ge",                     FF_TO_I) \
    X(0x061, F64_EQ,                     "f64.eq",                     DD_TO_I) \
    X(0x062, F64_NE,                     "f64.ne",                     DD_TO_I) \
    X(0x063, F64_LT,                     "f64.lt",                     DD_TO_I) \
    X(0x064, F64_GT,                     "f64.gt",                     DD_TO_I) \
    X(0x065, F64_LE,                     "f64.le",                     DD_TO_I) \
    X(0x066, F64_GE,                     "f64.ge",                     DD_TO_I) \
    X(0x067, I32_CLZ,                    "i32.clz",                    I_TO_I) \
    X(0x068, I32_CTZ,                    "i32.ctz",                    I_TO_I) \
    X(0x069, I32_POPCNT,                 "i32.popcnt",                 I_TO_I) \
    X(0x06a, I32_ADD,                    "i32.add",                    II_TO_I) \
    X(0x06b, I32_SUB,                    "i32.sub",                    II_TO_I) \
    X(0x06c, I32_MUL,                    "i32.mul",                    II_TO_I) \
    X(0x06d, I32_DIV_S,                  "i32.div_s",                  II_TO_I) \
    X(0x06e, I32_DIV_U,                  "i32.div_u",                  II_TO_I) \
    X(0x06f, I32_REM_S,                  "i32.rem_s",                  II_TO_I) \
    X(0x070, I32_REM_U,                  "i32.rem_u",                  II_TO_I) \
    X(0x071, I32_AND,                    "i32.and",                    II_TO_I) \
    X(0x072, I32_OR,                     "i32.or",                     II_TO_I) \
    X(0x073, I32_XOR,                    "i32.xor",                    II_TO_I) \
    X(0x074, I32_SHL,                    "i32.shl",                    II_TO_I) \
    X(0x075, I32_SHR_S,                  "i32.shr_s",                  II_TO_I) \
    X(0x076, I32_SHR_U,                  "i32.shr_u",                  II_TO_I) \
    X(0x077, I32_ROTL,                   "i32.rotl",                   II_TO_I) \
    X(0x078, I32_ROTR,                   "i32.rotr",                   II_TO_I) \
    X(0x079, I64_CLZ,                    "i64.clz",                    L_TO_L) \
    X(0x07a, I64_CTZ,                    "i64.ctz",                    L_TO_L) \
    X(0x07b, I64_POPCNT,                 "i64.popcnt",                 L_TO_L) \
    X(0x07c, I64_ADD,                    "i64.add",                    LL_TO_L) \
    X(0x07d, I64_SUB,                    "i64.sub",                    LL_TO_L) \
    X(0x07e, I64_MUL,                    "i64.mul",                    LL_TO_L) \
    X(0x07f, I64_DIV_S,                  "i64.div_s",                  LL_TO_L) \
    X(0x080, I64_DIV_U,                  "i64.div_u",                  LL_TO_L) \
    X(0x081, I64_REM_S,                  "i64.rem_s",                  LL_TO_L) \
    X(0x082, I64_REM_U,                  "i64.rem_u",                  LL_TO_L) \
    X(0x083, I64_AND,                    "i64.and",                    LL_TO_L) \
    X(0x084, I64_OR,                     "i64.or",                     LL_TO_L) \
    X(0x085, I64_XOR,                    "i64.xor",                    LL_TO_L) \
    X(0x086, I64_SHL,                    "i64.shl",                    LL_TO_L) \
    X(0x087, I64_SHR_S,                  "i64.shr_s",                  LL_TO_L) \
    X(0x088, I64_SHR_U,                  "i64.shr_u",                  LL_TO_L) \
    X(0x089, I64_ROTL,                   "i64.rotl",                   LL_TO_L) \
    X(0x08a, I64_ROTR,                   "i64.rotr",                   LL_TO_L) \
    X(0x08b, F32_ABS,                    "f32.abs",                    F_TO_F) \
    X(0x08c, F32_NEG,                    "f32.neg",                    F_TO_F) \
    X(0x08d, F32_CEIL,                   "f32.ceil",                   F_TO_F) \
    X(0x08e, F32_FLOOR,                  "f32.floor",                  F_TO_F) \
    X(0x08f, F32_TRUNC,                  "f32.trunc",                  F_TO_F) \
    X(0x090, F32_NEAREST,                "f32.nearest",                F_TO_F) \
    X(0x091, F32_SQRT,                   "f32.sqrt",                   F_TO_F) \
    X(0x092, F32_ADD,                    "f32.add",                    FF_TO_F) \
    X(0x093, F32_SUB,                    "f32.sub",                    FF_TO_F) \
    X(0x094, F32_MUL,                    "f32.mul",                    FF_TO_F) \
    X(0x095, F32_DIV,                    "f32.div",                    FF_TO_F) \
    X(0x096, F32_MIN,                    "f32.min",                    FF_TO_F) \
    X(0x097, F32_MAX,                    "f32.max",                    FF_TO_F) \
    X(0x098, F32_COPYSIGN,               "f32.copysign",               FF_TO_F) \
    X(0x099, F64_ABS,                    "f64.abs",                    D_TO_D) \
    X(0x09a, F64_NEG,                    "f64.neg",                    D_TO_D) \
    X(0x09b, F64_CEIL,                   "f64.ceil",                   D_TO_D) \
    X(0x09c, F64_FLOOR,                  "f64.floor",                  D_TO_D) \
    X(0x09d, F64_TRUNC,                  "f64.trunc",                  D_TO_D) \
    X(0x09e, F64_NEAREST,                "f64.nearest",                D_TO_D) \
    X(0x09f, F64_SQRT,                   "f64.sqrt",                   D_TO_D) \
    X(0x0a0, F64_ADD,                    "f64.add",                    DD_TO_D) \
    X(0x0a1, F64_SUB,                    "f64.sub",                    DD_TO_D) \
    X(0x0a2, F64_MUL,                    "f64.mul",                    DD_TO_D) \
    X(0x0a3, F64_DIV,                    "f64.div",                    DD_TO_D) \
    X(0x0a4, F64_MIN,                    "f64.min",                    DD_TO_D) \
    X(0x0a5, F64_MAX,                    "f64.max",                    DD_TO_D) \
    X(0x0a6, F64_COPYSIGN,               "f64.copysign",               DD_TO_D) \
    X(0x0a7, I32_WRAP_I64,               "i32.wrap_i64",               L_TO_I) \
    X(0x0a8, I32_TRUNC_F32_S,            "i32.trunc_f32_s",            F_TO_I) \
    X(0x0a9, I32_TRUNC_F32_U,            "i32.trunc_f32_u",            F_TO_I) \
    X(0x0aa, I32_TRUNC_F64_S,            "i32.trunc_f64_s",            D_TO_I) \
    X(0x0ab, I32_TRUNC_F64_U,            "i32.trunc_f64_u",            D_TO_I) \
    X(0x0ac, I64_EXTEND_I32_S,           "i64.extend_i32_s",           I_TO_L) \
    X(0x0ad, I64_EXTEND_I32_U,           "i64.extend_i32_u",           I_TO_L) \
    X(0x0ae, I64_TRUNC_F32_S,            "i64.trunc_f32_s",            F_TO_L) \
    X(0x0af, I64_TRUNC_F32_U,            "i64.trunc_f32_u",            F_TO_L) \
    X(0x0b0, I64_TRUNC_F64_S,            "i64.trunc_f64_s",            D_TO_L) \
    X(0x0b1, I64_TRUNC_F64_U,            "i64.trunc_f64_u",            D_TO_L) \
    X(0x0b2, F32_CONVERT_I32_S,          "f32.convert_i32_s",          I_TO_F) \
    X(0x0b3, F32_CONVERT_I32_U,          "f32.convert_i32_u",          I_TO_F) \
    X(0x0b4, F32_CONVERT_I64_S,          "f32.convert_i64_s",          L_TO_F) \
    X(0x0b5, F32_CONVERT_I64_U,          "f32.convert_i64_u",          L_TO_F) \
    X(0x0b6, F32_DEMOTE_F64,             "f32.demote_f64",             D_TO_F) \
    X(0x0b7, F64_CONVERT_I32_S,          "f64.convert_i32_s",          I_TO_D) \
    X(0x0b8, F64_CONVERT_I32_U,          "f64.convert_i32_u",          I_TO_D) \
    X(0x0b9, F64_CONVERT_I64_S,          "f64.convert_i64_s",          L_TO_D) \
    X(0x0ba, F64_CONVERT_I64_U,          "f64.convert_i64_u",          L_TO_D) \
    X(0x0bb, F64_PROMOTE_F32,            "f64.promote_f32",            F_TO_D) \
    X(0x0bc, I32_REINTERPRET_F32,        "i32.reinterpret_f32",        F_TO_I) \
    X(0x0bd, I64_REINTERPRET_F64,        "i64.reinterpret_f64",        D_TO_L) \
    X(0x0be, F32_REINTERPRET_I32,        "f32.reinterpret_i32",        I_TO_F) \
    X(0x0bf, F64_REINTERPRET_I64,        "f64.reinterpret_i64",        L_TO_D) \
    X(0x0c0, I32_EXTEND8_S,              "i32.extend8_s",              I_TO_I) \
    X(0x0c1, I32_EXTEND16_S,             "i32.extend16_s",             I_TO_I) \
    X(0x0c2, I64_EXTEND8_S,              "i64.extend8_s",              L_TO_L) \
    X(0x0c3, I64_EXTEND16_S,             "i64.extend16_s",             L_TO_L) \
    X(0x0c4, I64_EXTEND32_S,             "i64.extend32_s",             L_TO_L) \
    X(0x0d0, REF_NULL,                   "ref.null",                   REF_NULL) \
    X(0x0d1, REF_IS_NULL,                "ref.is_null",                OWN_RULE) \
    X(0x0d2, REF_FUNC,                   "ref.func",                   REF_FUNC) \
    X(0x0e0, I32_TRUNC_SAT_F32_S,        "i32.trunc_sat_f32_s",        F_TO_I) \
    X(0x0e1, I32_TRUNC_SAT_F32_U,        "i32.trunc_sat_f32_u",        F_TO_I) \
    X(0x0e2, I32_TRUNC_SAT_F64_S,        "i32.trunc_sat_f64_s",        D_TO_I) \
    X(0x0e3, I32_TRUNC_SAT_F64_U,        "i32.trunc_sat_f64_u",        D_TO_I) \
    X(0x0e4, I64_TRUNC_SAT_F32_S,        "i64.trunc_sat_f32_s",        F_TO_L) \
    X(0x0e5, I64_TRUNC_SAT_F32_U,        "i64.trunc_sat_f32_u",        F_TO_L) \
    X(0x0e6, I64_TRUNC_SAT_F64_S,        "i64.trunc_sat_f64_s",        D_TO_L) \
    X(0x0e7, I64_TRUNC_SAT_F64_U,        "i64.trunc_sat_f64_u",        D_TO_L) \
    X(0x0e8, MEMORY_INIT,                "memory.init",                MEMORY_INIT) \
    X(0x0e9, DATA_DROP,                  "data.drop",                  DATA_DROP) \
    X(0x0ea, MEMORY_COPY,                "memory.copy",                MEMORY_COPY) \
    X(0x0eb, MEMORY_FILL,                "memory.fill",                MEMORY_FILL) \
    X(0x0ec, TABLE_INIT,                 "table.init",                 TABLE_INIT) \
    X(0x0ed, ELEM_DROP,                  "elem.drop",                  ELEM_DROP) \
    X(0x0ee, TABLE_COPY,                 "table.copy",                 TABLE_COPY) \
    X(0x0ef, TABLE_GROW,                 "table.grow",                 TABLE_GROW) \
    X(0x0f0, TABLE_SIZE,                 "table.size",                 TABLE_SIZE) \
    X(0x0f1, TABLE_FILL,                 "table.fill",                 TABLE_FILL) \
    X(0x100, V128_LOAD,                  "v128.load",                  LOAD_V_16) \
    X(0x101, V128_LOAD8X8_S,             "v128.load8x8_s",             LOAD_V_8) \
    X(0x102, V128_LOAD8X8_U,             "v128.load8x8_u",             LOAD_V_8) \
    X(0x103, V128_LOAD16X4_S,            "v128.load16x4_s",            LOAD_V_8) \
    X(0x104, V128_LOAD16X4_U,            "v128.load16x4_u",            LOAD_V_8) \
    X(0x105, V128_LOAD32X2_S,            "v128.load32x2_s",            LOAD_V_8) \
    X(0x106, V128_LOAD32X2_U,            "v128.load32x2_u",            LOAD_V_8) \
    X(0x107, V128_LOAD8_SPLAT,           "v128.load8_splat",           LOAD_V_1) \
    X(0x108, V128_LOAD16_SPLAT,          "v128.load16_splat",          LOAD_V_2) \
    X(0x109, V128_LOAD32_SPLAT,          "v128.load32_splat",          LOAD_V_4) \
    X(0x10a, V128_LOAD64_SPLAT,          "v128.load64_splat",          LOAD_V_8) \
    X(0x10b, V128_STORE,                 "v128.store",                 STORE_V_16) \
    X(0x10c, V128_CONST,                 "v128.const",                 V128_CONST) \
    X(0x10d, I8X16_SHUFFLE,              "i8x16.shuffle",              I8X16_SHUFFLE) \
    X(0x10e, I8X16_SWIZZLE,              "i8x16.swizzle",              VV_TO_V) \
    X(0x10f, I8X16_SPLAT,                "i8x16.splat",                I_TO_V) \
    X(0x110, I16X8_SPLAT,                "i16x8.splat",                I_TO_V) \
    X(0x111, I32X4_SPLAT,                "i32x4.splat",                I_TO_V) \
    X(0x112, I64X2_SPLAT,                "i64x2.splat",                L_TO_V) \
    X(0x113, F32X4_SPLAT,                "f32x4.splat",                F_TO_V) \
    X(0x114, F64X2_SPLAT,                "f64x2.splat",                D_TO_V) \
    X(0x115, I8X16_EXTRACT_LANE_S,       "i8x16.extract_lane_s",       EXTRACT_I_1) \
    X(0x116, I8X16_EXTRACT_LANE_U,       "i8x16.extract_lane_u",       EXTRACT_I_1) \
    X(0x117, I8X16_REPLACE_LANE,         "i8x16.replace_lane",         REPLACE_I_1) \
    X(0x118, I16X8_EXTRACT_LANE_S,       "i16x8.extract_lane_s",       EXTRACT_I_2) \
    X(0x119, I16X8_EXTRACT_LANE_U,       "i16x8.extract_lane_u",       EXTRACT_I_2) \
    X(0x11a, I16X8_REPLACE_LANE,         "i16x8.replace_lane",         REPLACE_I_2) \
    X(0x11b, I32X4_EXTRACT_LANE,         "i32x4.extract_lane",         EXTRACT_I_4) \
    X(0x11c, I32X4_REPLACE_LANE,         "i32x4.replace_lane",         REPLACE_I_4) \
    X(0x11d, I64X2_EXTRACT_LANE,         "i64x2.extract_lane",         EXTRACT_L_8) \
    X(0x11e, I64X2_REPLACE_LANE,         "i64x2.replace_lane",         REPLACE_L_8) \
    X(0x11f, F32X4_EXTRACT_LANE,         "f32x4.extract_lane",         EXTRACT_F_4) \
    X(0x120, F32X4_REPLACE_LANE,         "f32x4.replace_lane",         REPLACE_F_4) \
    X(0x121, F64X2_EXTRACT_LANE,         "f64x2.extract_lane",         EXTRACT_D_8) \
    X(0x122, F64X2_REPLACE_LANE,         "f64x2.replace_lane",         REPLACE_D_8) \
    X(0x123, I8X16_EQ,                   "i8x16.eq",                   VV_TO_V) \
    X(0x124, I8X16_NE,                   "i8x16.ne",                   VV_TO_V) \
    X(0x125, I8X16_LT_S,                 "i8x16.lt_s",                 VV_TO_V) \
    X(0x126, I8X16_LT_U,                 "i8x16.lt_u",                 VV_TO_V) \
    X(0x127, I8X16_GT_S,                 "i8x16.gt_s",                 VV_TO_V) \
    X(0x128, I8X16_GT_U,                 "i8x16.gt_u",                 VV_TO_V) \
    X(0x129, I8X16_LE_S,                 "i8x16.le_s",                 VV_TO_V) \
    X(0x12a, I8X16_LE_U,                 "i8x16.le_u",                 VV_TO_V) \
    X(0x12b, I8X16_GE_S,                 "i8x16.ge_s",                 VV_TO_V) \
    X(0x12c, I8X16_GE_U,                 "i8x16.ge_u",                 VV_TO_V) \
    X(0x12d, I16X8_EQ,                   "i16x8.eq",                   VV_TO_V) \
    X(0x12e, I16X8_NE,                   "i16x8.ne",                   VV_TO_V) \
    X(0x12f, I16X8_LT_S,                 "i16x8.lt_s",                 VV_TO_V) \
    X(0x130, I16X8_LT_U,                 "i16x8.lt_u",                 VV_TO_V) \
    X(0x131, I16X8_GT_S,                 "i16x8.gt_s",                 VV_TO_V) \
    X(0x132, I16X8_GT_U,                 "i16x8.gt_u",                 VV_TO_V) \
    X(0x133, I16X8_LE_S,                 "i16x8.le_s",                 VV_TO_V) \
    X(0x134, I16X8_LE_U,                 "i16x8.le_u",                 VV_TO_V) \
    X(0x135, I16X8_GE_S,                 "i16x8.ge_s",                 VV_TO_V) \
    X(0x136, I16X8_GE_U,                 "i16x8.ge_u",                 VV_TO_V) \
    X(0x137, I32X4_EQ,                   "i32x4.eq",                   VV_TO_V) \
    X(0x138, I32X4_NE,                   "i32x4.ne",                   VV_TO_V) \
    X(0x139, I32X4_LT_S,                 "i32x4.lt_s",                 VV_TO_V) \
    X(0x13a, I32X4_LT_U,                 "i32x4.lt_u",                 VV_TO_V) \
    X(0x13b, I32X4_GT_S,                 "i32x4.gt_s",                 VV_TO_V) \
    X(0x13c, I32X4_GT_U,                 "i32x4.gt_u",                 VV_TO_V) \
    X(0x13d, I32X4_LE_S,                 "i32x4.le_s",                 VV_TO_V) \
    X(0x13e, I32X4_LE_U,                 "i32x4.le_u",                 VV_TO_V) \
    X(0x13f, I32X4_GE_S,                 "i32x4.ge_s",                 VV_TO_V) \
    X(0x140, I32X4_GE_U,                 "i32x4.ge_u",                 VV_TO_V) \
    X(0x141, F32X4_EQ,                   "f32x4.eq",                   VV_TO_V) \
    X(0x142, F32X4_NE,                   "f32x4.ne",                   VV_TO_V) \
    X(0x143, F32X4_LT,                   "f32x4.lt",                   VV_TO_V) \
    X(0x144, F32X4_GT,                   "f32x4.gt",                   VV_TO_V) \
    X(0x145, F32X4_LE,                   "f32x4.le",                   VV_TO_V) \
    X(0x146, F32X4_GE,                   "f32x4.ge",                   VV_TO_V) \
    X(0x147, F64X2_EQ,                   "f64x2.eq",                   VV_TO_V) \
    X(0x148, F64X2_NE,                   "f64x2.ne",                   VV_TO_V) \
    X(0x149, F64X2_LT,                   "f64x2.lt",                   VV_TO_V) \
    X(0x14a, F64X2_GT,                   "f64x2.gt",                   VV_TO_V) \
    X(0x14b, F64X2_LE,                   "f64x2.le",                   VV_TO_V) \
    X(0x14c, F64X2_GE,                   "f64x2.ge",                   VV_TO_V) \
    X(0x14d, V128_NOT,                   "v128.not",                   V_TO_V) \
    X(0x14e, V128_AND,                   "v128.and",                   VV_TO_V) \
    X(0x14f, V128_ANDNOT,                "v128.andnot",                VV_TO_V) \
    X(0x150, V128_OR,                    "v128.or",                    VV_TO_V) \
    X(0x151, V128_XOR,                   "v128.xor",                   VV_TO_V) \
    X(0x152, V128_BITSELECT,             "v128.bitselect",             VVV_TO_V) \
    X(0x153, V128_ANY_TRUE,              "v128.any_true",              V_TO_I) \
    X(0x154, V128_LOAD8_LANE,            "v128.load8_lane",            LOAD_LANE_1) \
    X(0x155, V128_LOAD16_LANE,           "v128.load16_lane",           LOAD_LANE_2) \
    X(0x156, V128_LOAD32_LANE,           "v128.load32_lane",           LOAD_LANE_4) \
    X(0x157, V128_LOAD64_LANE,           "v128.load64_lane",           LOAD_LANE_8) \
    X(0x158, V128_STORE8_LANE,           "v128.store8_lane",           STORE_LANE_1) \
    X(0x159, V128_STORE16_LANE,          "v128.store16_lane",          STORE_LANE_2) \
    X(0x15a, V128_STORE32_LANE,          "v128.store32_lane",          STORE_LANE_4) \
    X(0x15b, V128_STORE64_LANE,          "v128.store64_lane",          STORE_LANE_8) \
    X(0x15c, V128_LOAD32_ZERO,           "v128.load32_zero",           LOAD_V_4) \
    X(0x15d, V128_LOAD64_ZERO,           "v128.load64_zero",           LOAD_V_8) \
    X(0x15e, F32X4_DEMOTE_F64X2_ZERO,    "f32x4.demote_f64x2_zero",    V_TO_V) \
    X(0x15f, F64X2_PROMOTE_LOW_F32X4,    "f64x2.promote_low_f32x4",    V_TO_V) \
    X(0x160, I8X16_ABS,                  "i8x16.abs",                  V_TO_V) \
    X(0x161, I8X16_NEG,                  "i8x16.neg",                  V_TO_V) \
    X(0x162, I8X16_POPCNT,               "i8x16.popcnt",               V_TO_V) \
    X(0x163, I8X16_ALL_TRUE,             "i8x16.all_true",             V_TO_I) \
    X(0x164, I8X16_BITMASK,              "i8x16.bitmask",              V_TO_I) \
    X(0x165, I8X16_NARROW_I16X8_S,       "i8x16.narrow_i16x8_s",       VV_TO_V) \
    X(0x166, I8X16_NARROW_I16X8_U,       "i8x16.narrow_i16x8_u",       VV_TO_V) \
    X(0x167, F32X4_CEIL,                 "f32x4.ceil",                 V_TO_V) \
    X(0x168, F32X4_FLOOR,                "f32x4.floor",                V_TO_V) \
    X(0x169, F32X4_TRUNC,                "f32x4.trunc",                V_TO_V) \
    X(0x16a, F32X4_NEAREST,              "f32x4.nearest",              V_TO_V) \
    X(0x16b, I8X16_SHL,                  "i8x16.shl",                  VI_TO_V) \
    X(0x16c, I8X16_SHR_S,                "i8x16.shr_s",                VI_TO_V) \
    X(0x16d, I8X16_SHR_U,                "i8x16.shr_u",                VI_TO_V) \
    X(0x16e, I8X16_ADD,                  "i8x16.add",                  VV_TO_V) \
    X(0x16f, I8X16_ADD_SAT_S,            "i8x16.add_sat_s",            VV_TO_V) \
    X(0x170, I8X16_ADD_SAT_U,            "i8x16.add_sat_u",            VV_TO_V) \
    X(0x171, I8X16_SUB,                  "i8x16.sub",                  VV_TO_V) \
    X(0x172, I8X16_SUB_SAT_S,            "i8x16.sub_sat_s",            VV_TO_V) \
    X(0x173, I8X16_SUB_SAT_U,            "i8x16.sub_sat_u",            VV_TO_V) \
    X(0x174, F64X2_CEIL,                 "f64x2.ceil",                 V_TO_V) \
    X(0x175, F64X2_FLOOR,                "f64x2.floor",                V_TO_V) \
    X(0x176, I8X16_MIN_S,                "i8x16.min_s",                VV_TO_V) \
    X(0x177, I8X16_MIN_U,                "i8x16.min_u",                VV_TO_V) \
    X(0x178, I8X16_MAX_S,                "i8x16.max_s",                VV_TO_V) \
    X(0x179, I8X16_MAX_U,                "i8x16.max_u",                VV_TO_V) \
    X(0x17a, F64X2_TRUNC,                "f64x2.trunc",                V_TO_V) \
    X(0x17b, I8X16_AVGR_U,               "i8x16.avgr_u",               VV_TO_V) \
    X(0x17c, I16X8_EXTADD_PAIRWISE_I8X16_S, "i16x8.extadd_pairwise_i8x16_s", V_TO_V) \
    X(0x17d, I16X8_EXTADD_PAIRWISE_I8X16_U, "i16x8.extadd_pairwise_i8x16_u", V_TO_V) \
    X(0x17e, I32X4_EXTADD_PAIRWISE_I16X8_S, "i32x4.extadd_pairwise_i16x8_s", V_TO_V) \
    X(0x17f, I32X4_EXTADD_PAIRWISE_I16X8_U, "i32x4.extadd_pairwise_i16x8_u", V_TO_V) \
    X(0x180, I16X8_ABS,                  "i16x8.abs",                  V_TO_V) \
    X(0x181, I16X8_NEG,                  "i16x8.neg",                  V_TO_V) \
    X(0x182, I16X8_Q15MULR_SAT_S,        "i16x8.q15mulr_sat_s",        VV_TO_V) \
    X(0x183, I16X8_ALL_TRUE,             "i16x8.all_true",             V_TO_I) \
    X(0x184, I16X8_BITMASK,              "i16x8.bitmask",              V_TO_I) \
    X(0x185, I16X8_NARROW_I32X4_S,       "i16x8.narrow_i32x4_s",       VV_TO_V) \
    X(0x186, I16X8_NARROW_I32X4_U,       "i16x8.narrow_i32x4_u",       VV_TO_V) \
    X(0x187, I16X8_EXTEND_LOW_I8X16_S,   "i16x8.extend_low_i8x16_s",   V_TO_V) \
    X(0x188, I16X8_EXTEND_HIGH_I8X16_S,  "i16x8.extend_high_i8x16_s",  V_TO_V) \
    X(0x189, I16X8_EXTEND_LOW_I8X16_U,   "i16x8.extend_low_i8x16_u",   V_TO_V) \
    X(0x18a, I16X8_EXTEND_HIGH_I8X16_U,  "i16x8.extend_high_i8x16_u",  V_TO_V) \
    X(0x18b, I16X8_SHL,                  "i16x8.shl",                  VI_TO_V) \
    X(0x18c, I16X8_SHR_S,                "i16x8.shr_s",                VI_TO_V) \
    X(0x18d, I16X8_SHR_U,                "i16x8.shr_u",                VI_TO_V) \
    X(0x18e, I16X8_ADD,                  "i16x8.add",                  VV_TO_V) \
    X(0x18f, I16X8_ADD_SAT_S,            "i16x8.add_sat_s",            VV_TO_V) \
    X(0x190, I16X8_ADD_SAT_U,            "i16x8.add_sat_u",            VV_TO_V) \
    X(0x191, I16X8_SUB,                  "i16x8.sub",                  VV_TO_V) \
    X(0x192, I16X8_SUB_SAT_S,            "i16x8.sub_sat_s",            VV_TO_V) \
    X(0x193, I16X8_SUB_SAT_U,            "i16x8.sub_sat_u",            VV_TO_V) \
    X(0x194, F64X2_NEAREST,              "f64x2.nearest",              V_TO_V) \
    X(0x195, I16X8_MUL,                  "i16x8.mul",                  VV_TO_V) \
    X(0x196, I16X8_MIN_S,                "i16x8.min_s",                VV_TO_V) \
    X(0x197, I16X8_MIN_U,                "i16x8.min_u",                VV_TO_V) \
    X(0x198, I16X8_MAX_S,                "i16x8.max_s",                VV_TO_V) \
    X(0x199, I16X8_MAX_U,                "i16x8.max_u",                VV_TO_V) \
    X(0x19b, I16X8_AVGR_U,               "i16x8.avgr_u",               VV_TO_V) \
    X(0x19c, I16X8_EXTMUL_LOW_I8X16_S,   "i16x8.extmul_low_i8x16_s",   VV_TO_V) \
    X(0x19d, I16X8_EXTMUL_HIGH_I8X16_S,  "i16x8.extmul_high_i8x16_s",  VV_TO_V) \
    X(0x19e, I16X8_EXTMUL_LOW_I8X16_U,   "i16x8.extmul_low_i8x16_u",   VV_TO_V) \
    X(0x19f, I16X8_EXTMUL_HIGH_I8X16_U,  "i16x8.extmul_high_i8x16_u",  VV_TO_V) \
    X(0x1a0, I32X4_ABS,                  "i32x4.abs",                  V_TO_V) \
    X(0x1a1, I32X4_NEG,                  "i32x4.neg",                  V_TO_V) \
    X(0x1a3, I32X4_ALL_TRUE,             "i32x4.all_true",             V_TO_I) \
    X(0x1a4, I32X4_BITMASK,              "i32x4.bitmask",              V_TO_I) \
    X(0x1a7, I32X4_EXTEND_LOW_I16X8_S,   "i32x4.extend_low_i16x8_s",   V_TO_V) \
    X(0x1a8, I32X4_EXTEND_HIGH_I16X8_S,  "i32x4.extend_high_i16x8_s",  V_TO_V) \
    X(0x1a9, I32X4_EXTEND_LOW_I16X8_U,   "i32x4.extend_low_i16x8_u",   V_TO_V) \
    X(0x1aa, I32X4_EXTEND_HIGH_I16X8_U,  "i32x4.extend_high_i16x8_u",  V_TO_V) \
    X(0x1ab, I32X4_SHL,                  "i32x4.shl",                  VI_TO_V) \
    X(0x1ac, I32X4_SHR_S,                "i32x4.shr_s",                VI_TO_V) \
    X(0x1ad, I32X4_SHR_U,                "i32x4.shr_u",                VI_TO_V) \
    X(0x1ae, I32X4_ADD,                  "i32x4.add",                  VV_TO_V) \
    X(0x1b1, I32X4_SUB,                  "i32x4.sub",                  VV_TO_V) \
    X(0x1b5, I32X4_MUL,                  "i32x4.mul",                  VV_TO_V) \
    X(0x1b6, I32X4_MIN_S,                "i32x4.min_s",                VV_TO_V) \
    X(0x1b7, I32X4_MIN_U,                "i32x4.min_u",                VV_TO_V) \
    X(0x1b8, I32X4_MAX_S,                "i32x4.max_s",                VV_TO_V) \
    X(0x1b9, I32X4_MAX_U,                "i32x4.max_u",                VV_TO_V) \
    X(0x1ba, I32X4_DOT_I16X8_S,          "i32x4.dot_i16x8_s",          VV_TO_V) \
    X(0x1bc, I32X4_EXTMUL_LOW_I16X8_S,   "i32x4.extmul_low_i16x8_s",   VV_TO_V) \
    X(0x1bd, I32X4_EXTMUL_HIGH_I16X8_S,  "i32x4.extmul_high_i16x8_s",  VV_TO_V) \
    X(0x1be, I32X4_EXTMUL_LOW_I16X8_U,   "i32x4.extmul_low_i16x8_u",   VV_TO_V) \
    X(0x1bf, I32X4_EXTMUL_HIGH_I16X8_U,  "i32x4.extmul_high_i16x8_u",  VV_TO_V) \
    X(0x1c0, I64X2_ABS,                  "i64x2.abs",                  V_TO_V) \
    X(0x1c1, I64X2_NEG,                  "i64x2.neg",                  V_TO_V) \
    X(0x1c3, I64X2_ALL_TRUE,             "i64x2.all_true",             V_TO_I) \
    X(0x1c4, I64X2_BITMASK,              "i64x2.bitmask",              V_TO_I) \
    X(0x1c7, I64X2_EXTEND_LOW_I32X4_S,   "i64x2.extend_low_i32x4_s",   V_TO_V) \
    X(0x1c8, I64X2_EXTEND_HIGH_I32X4_S,  "i64x2.extend_high_i32x4_s",  V_TO_V) \
    X(0x1c9, I64X2_EXTEND_LOW_I32X4_U,   "i64x2.extend_low_i32x4_u",   V_TO_V) \
    X(0x1ca, I64X2_EXTEND_HIGH_I32X4_U,  "i64x2.extend_high_i32x4_u",  V_TO_V) \
    X(0x1cb, I64X2_SHL,                  "i64x2.shl",                  VI_TO_V) \
    X(0x1cc, I64X2_SHR_S,                "i64x2.shr_s",                VI_TO_V) \
    X(0x1cd, I64X2_SHR_U,                "i64x2.shr_u",                VI_TO_V) \
    X(0x1ce, I64X2_ADD,                  "i64x2.add",                  VV_TO_V) \
    X(0x1d1, I64X2_SUB,                  "i64x2.sub",                  VV_TO_V) \
    X(0x1d5, I64X2_MUL,                  "i64x2.mul",                  VV_TO_V) \
    X(0x1d6, I64X2_EQ,                   "i64x2.eq",                   VV_TO_V) \
    X(0x1d7, I64X2_NE,                   "i64x2.ne",                   VV_TO_V) \
    X(0x1d8, I64X2_LT_S,                 "i64x2.lt_s",                 VV_TO_V) \
    X(0x1d9, I64X2_GT_S,                 "i64x2.gt_s",                 VV_TO_V) \
    X(0x1da, I64X2_LE_S,                 "i64x2.le_s",                 VV_TO_V) \
    X(0x1db, I64X2_GE_S,                 "i64x2.ge_s",                 VV_TO_V) \
    X(0x1dc, I64X2_EXTMUL_LOW_I32X4_S,   "i64x2.extmul_low_i32x4_s",   VV_TO_V) \
    X(0x1dd, I64X2_EXTMUL_HIGH_I32X4_S,  "i64x2.extmul_high_i32x4_s",  VV_TO_V) \
    X(0x1de, I64X2_EXTMUL_LOW_I32X4_U,   "i64x2.extmul_low_i32x4_u",   VV_TO_V) \
    X(0x1df, I64X2_EXTMUL_HIGH_I32X4_U,  "i64x2.extmul_high_i32x4_u",  VV_TO_V) \
    X(0x1e0, F32X4_ABS,                  "f32x4.abs",                  V_TO_V) \
    X(0x1e1, F32X4_NEG,                  "f32x4.neg",                  V_TO_V) \
    X(0x1e3, F32X4_SQRT,                 "f32x4.sqrt",                 V_TO_V) \
    X(0x1e4, F32X4_ADD,                  "f32x4.add",                  VV_TO_V) \
    X(0x1e5, F32X4_SUB,                  "f32x4.sub",                  VV_TO_V) \
    X(0x1e6, F32X4_MUL,                  "f32x4.mul",                  VV_TO_V) \
    X(0x1e7, F32X4_DIV,                  "f32x4.div",                  VV_TO_V) \
    X(0x1e8, F32X4_MIN,                  "f32x4.min",                  VV_TO_V) \
    X(0x1e9, F32X4_MAX,                  "f32x4.max",                  VV_TO_V) \
    X(0x1ea, F32X4_PMIN,                 "f32x4.pmin",                 VV_TO_V) \
    X(0x1eb, F32X4_PMAX,                 "f32x4.pmax",                 VV_TO_V) \
    X(0x1ec, F64X2_ABS,                  "f64x2.abs",                  V_TO_V) \
    X(0x1ed, F64X2_NEG,                  "f64x2.neg",                  V_TO_V) \
    X(0x1ef, F64X2_SQRT,                 "f64x2.sqrt",                 V_TO_V) \
    X(0x1f0, F64X2_ADD,                  "f64x2.add",                  VV_TO_V) \
    X(0x1f1, F64X2_SUB,                  "f64x2.sub",                  VV_TO_V) \
    X(0x1f2, F64X2_MUL,                  "f64x2.mul",                  VV_TO_V) \
    X(0x1f3, F64X2_DIV,                  "f64x2.div",                  VV_TO_V) \
    X(0x1f4, F64X2_MIN,                  "f64x2.min",                  VV_TO_V) \
    X(0x1f5, F64X2_MAX,                  "f64x2.max",                  VV_TO_V) \
    X(0x1f6, F64X2_PMIN,                 "f64x2.pmin",                 VV_TO_V) \
    X(0x1f7, F64X2_PMAX,                 "f64x2.pmax",                 VV_TO_V) \
    X(0x1f8, I32X4_TRUNC_SAT_F32X4_S,    "i32x4.trunc_sat_f32x4_s",    V_TO_V) \
    X(0x1f9, I32X4_TRUNC_SAT_F32X4_U,    "i32x4.trunc_sat_f32x4_u",    V_TO_V) \
    X(0x1fa, F32X4_CONVERT_I32X4_S,      "f32x4.convert_i32x4_s",      V_TO_V) \
    X(0x1fb, F32X4_CONVERT_I32X4_U,      "f32x4.convert_i32x4_u",      V_TO_V) \
    X(0x1fc, I32X4_TRUNC_SAT_F64X2_S_ZERO, "i32x4.trunc_sat_f64x2_s_zero", V_TO_V) \
    X(0x1fd, I32X4_TRUNC_SAT_F64X2_U_ZERO, "i32x4.trunc_sat_f64x2_u_zero", V_TO_V) \
    X(0x1fe, F64X2_CONVERT_LOW_I32X4_S,  "f64x2.convert_low_i32x4_s",  V_TO_V) \
    X(0x1ff, F64X2_CONVERT_LOW_I32X4_U,  "f64x2.convert_low_i32x4_u",  V_TO_V)
/* clang-format on */

#endif
