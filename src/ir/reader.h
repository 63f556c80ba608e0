/* What the files of the text parser share. Every mistake is fatal, so none of these returns a failure. */
#ifndef SHALE_IR_READER_H
#define SHALE_IR_READER_H

#include "ir/map.h"
#include "ir/syntax.h"

/* Punctuation is its own character, and a label is its sigil: one of %@^$#. */
enum { LEXEME_END, LEXEME_WORD, LEXEME_STRING, LEXEME_ARROW };

typedef struct Lexeme {
    char kind;
    bool starts_line;
    Loc loc;
    const Name *spelling; /* As written. Numbers are words. */
    const char *text;     /* A word, what a string holds, or the name in a label: NULL if it has none. */
    uint32_t length;      /* Of a string's text. */
} Lexeme;

/* A struct that has been declared, or so far only named by a reference. */
typedef struct StructLabel {
    Type *type;
    Lexeme first_use;
    bool is_declared;
} StructLabel;

typedef struct Reader {
    Module *module;
    Pool *pool;
    Arena *arena;
    const SourceFile *file;
    const char *cursor;
    Lexeme next;
    uint32_t depth;
    /* By spelling. `locals` has a function's values and regions. */
    Table structs, constants, globals, functions, locals;
    VEC(StructLabel *) struct_labels;
    Subroutines subroutines;
    Inst *region; /* The innermost. */
} Reader;

#define reader_fail(reader, loc, name, ...) diag_fatal((reader)->module->context, loc, name, __VA_ARGS__)

/* Returns the lexeme that it passes. */
Lexeme reader_advance(Reader *reader);
_Noreturn void reader_expected(Reader *reader, const char *wanted);
bool reader_accept(Reader *reader, char kind);
Lexeme reader_expect(Reader *reader, char kind);
bool reader_accept_word(Reader *reader, const char *word);
/* Passes `key=`. */
bool reader_accept_key(Reader *reader, const char *key);
/* The index of the word that it passes, or -1. */
int reader_accept_one_of(Reader *reader, Spellings words);
uint32_t reader_expect_one_of(Reader *reader, Spellings words, const char *wanted);
/* Whether a word follows on the same line. */
bool reader_has_attribute(const Reader *reader);
void reader_end_line(Reader *reader);
/* Counts a level of nesting; the caller takes it off `depth` again. */
void reader_enter(Reader *reader);
void reader_define(Reader *reader, Table *labels, Lexeme label, const void *object);
/* Passes a label, and gives what it was defined as. */
void *reader_look_up(Reader *reader, Table *labels, char sigil);

uint32_t reader_count(Reader *reader);
const Type *reader_type(Reader *reader);
StructLabel *reader_struct_label(Reader *reader, Lexeme label);
bool reader_is_at_type(const Reader *reader);
bool reader_is_at_constant(const Reader *reader);
const Constant *reader_constant(Reader *reader);

/* OP_NONE if no operation is named so. */
Op reader_find_op(const Lexeme *word);
/* The operands and attributes of an operation that is not a region. */
void reader_operands(Reader *reader, Inst *inst);
void reader_function(Reader *reader);

#endif
