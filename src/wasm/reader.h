/* What the parts of the text parser share. Section numbers in them are those of Core 2.0. */
#ifndef SHALE_WASM_READER_H
#define SHALE_WASM_READER_H

#include "wasm/builder.h"

typedef enum WatKind {
    WAT_WORD, /* A keyword, a number, or nonsense. */
    WAT_ID,
    WAT_STRING,
    WAT_OPEN, /* A parenthesis and the word after it. */
    WAT_CLOSE,
    WAT_END
} WatKind;

typedef struct WatToken {
    WatKind kind;
    const char *at;
    const char *text, *end; /* Of WAT_OPEN, the word. */
} WatToken;

/* One spelling of `$name`, with all that it means. */
typedef struct WatId {
    WasmLabelName label;
    const WasmItem *function; /* The last one with a local of this name. */
    uint32_t local;
    uint32_t items[WASM_SPACE_COUNT]; /* An index plus one. */
    uint32_t length;
    char text[]; /* Without the `$`. */
} WatId;

typedef enum WatFieldKind {
    WAT_FIELD_FUNCTION,
    WAT_FIELD_GLOBAL,
    WAT_FIELD_ELEMENTS,
    WAT_FIELD_TABLE_ELEMENTS,
    WAT_FIELD_DATA,
    WAT_FIELD_EXPORT,
    WAT_FIELD_OWN_EXPORT,
    WAT_FIELD_START
} WatFieldKind;

/* The part of a field that may refer to later ones, and is read when they are all known. */
typedef struct WatField {
    WatFieldKind kind;
    WasmSpace space;
    WasmItem *item;
    const char *rest, *body;
} WatField;

typedef enum WatFoldKind {
    WAT_FOLD_OPERANDS, /* The instruction follows them. */
    WAT_FOLD_CONDITION,
    WAT_FOLD_AFTER_THEN,
    WAT_FOLD_AFTER_ELSE,
    WAT_FOLD_BLOCK, /* In these two, instructions need no parentheses. */
    WAT_FOLD_ARM
} WatFoldKind;

/* A folded instruction whose `)` is still to come. */
typedef struct WatFold {
    WatFoldKind kind;
    uint32_t scope_count; /* Those that only a parenthesis can end. */
    const char *at;
    WasmInst inst;
} WatFold;

enum { WAT_OP_SLOTS = 2048 };

typedef struct WatReader {
    WatToken token;
    const SourceFile *file;
    WasmModule *module;
    Arena *arena;
    Table ids;
    VEC(WatField) fields;
    bool has_definitions, has_all_types;

    WasmBuilder *builder;
    bool met_unknown_name; /* In the instruction that is being read. */
    VEC(WatFold) folds;
    uint32_t arm_count; /* Among the folds. They nest no deeper than their `if`. */
    VEC(uint32_t) depths;
    Text params, results, digits;
    uint16_t op_slots[WAT_OP_SLOTS]; /* A hash table of each instruction's number plus one. */
} WatReader;

/* lex.c */
void wat_seek(WatReader *r, const char *at);
/* Leaves the `)` that ends the group opened at `open` as the token. */
void wat_skip_group(WatReader *r, const char *open);
/* These two take the token if it is that word, or a parenthesis with that word. */
bool wat_take_word(WatReader *r, const char *word);
bool wat_take_open(WatReader *r, const char *word);
void wat_close(WatReader *r);
_Noreturn void wat_expected(WatReader *r, const char *what);
/* NULL if the token is no identifier. */
WatId *wat_take_id(WatReader *r);
WatId *wat_id(WatReader *r, const char *text, size_t length);
void wat_read_string(WatReader *r, WasmBytes *bytes);
/* A string that must be UTF-8. */
shale_bytes wat_read_name(WatReader *r);

static inline void wat_advance(WatReader *r)
{
    wat_seek(r, r->token.end);
}

static inline Loc wat_loc(const WatReader *r, const char *at)
{
    return r->file->start + (Loc)(at - r->file->text);
}

/* Where the builder reports what is wrong. */
static inline void wat_point_at(WatReader *r, const char *at)
{
    r->module->loc = wat_loc(r, at);
}

static inline bool wat_at_number(const WatReader *r)
{
    return r->token.kind == WAT_WORD && (unsigned)(*r->token.text - '0') < 10;
}

static inline bool wat_at_index(const WatReader *r)
{
    return r->token.kind == WAT_ID || wat_at_number(r);
}

/* Each hexadecimal digit's value plus 16; zero for any other byte. */
extern const uint8_t wat_digits[256];

/* 16 for what is no hexadecimal digit. */
static inline uint32_t wat_digit(char c)
{
    return wat_digits[(uint8_t)c] ^ 16;
}

/* number.c. Sizes are in bytes. */
/* The token's first `skipped` bytes are not part of the number. */
uint32_t wat_read_unsigned(WatReader *r, size_t skipped, const char *what);
uint64_t wat_read_integer(WatReader *r, uint32_t size);
uint64_t wat_read_float(WatReader *r, uint32_t size);

/* parse_types.c */
WasmType wat_read_type(WatReader *r);
/* `(param ...)* (result ...)*`. Parameters may have names if `may_name`, and a function keeps them. */
WasmSignature *wat_read_signature(WatReader *r, bool may_name, WasmItem *function);
/* The same after an optional `(type ...)`. `function` is NULL in an instruction. */
WasmSignature *wat_read_type_use(WatReader *r, WasmItem *function);
void wat_bind_local(WatReader *r, WasmItem *function, uint32_t index);
uint32_t wat_read_index(WatReader *r, WasmImmediate kind);

/* parse_code.c */
void wat_index_ops(WatReader *r);
void wat_read_body(WatReader *r, WasmItem *function);
/* The instructions up to the group's `)`, or with `is_single` one folded instruction. */
shale_bytes wat_read_constant(WatReader *r, WasmType type, bool is_single);

#endif
