/* The source text and line numbers of -g. */
#include "back/spirv/writer.h"

typedef struct FileName {
    const char *name;
    Id id;
    bool has_text;
} FileName;

static bool has_name(const void *file, const void *name)
{
    return strcmp(((const FileName *)file)->name, name) == 0;
}

static FileName *file_name(Writer *w, const char *name)
{
    size_t length = strlen(name);
    uint32_t hash = name_hash(name, length);
    FileName *file = table_find(&w->files, hash, has_name, name);
    if (!file) {
        file = arena_copy(w->arena, &(FileName){name, new_id(w)}, sizeof *file);
        table_add(w->arena, &w->files, hash, file);
        emit_text(w, &w->strings, SpvOpString, &file->id, 1, name, length);
    }
    return file;
}

/* A string ends at its first zero byte, and an instruction holds at most 65,535 words. */
static void write_text(Writer *w, const uint32_t *operands, const SourceFile *file)
{
    enum { PIECE = 4 * 65000 };
    char *text = arena_string(w->arena, file->text, file->size), *end = text + file->size;
    for (char *zero = text; (zero = memchr(zero, 0, (size_t)(end - zero)));)
        *zero = ' ';
    for (bool is_first = true; is_first || text < end; is_first = false) {
        size_t length = MIN((size_t)(end - text), PIECE);
        while (length > PIECE - 4 && (text[length] & 0xc0) == 0x80)
            length--;
        emit_text(w, &w->strings, is_first ? SpvOpSource : SpvOpSourceContinued, operands, is_first ? 3 : 0,
                  text, length);
        text += length;
    }
}

void write_sources(Writer *w)
{
    const Module *module = w->module;
    uint32_t words[3] = {!module->source.version ? SpvSourceLanguageUnknown
                         : module->source.is_es  ? SpvSourceLanguageESSL
                                                 : SpvSourceLanguageGLSL,
                         module->source.version};
    if (w->target->has_names && !w->target->has_lines)
        emit(w, &w->strings, SpvOpSource, words, 2);
    for (uint32_t i = 0; w->target->has_lines && i < module->context->sources.files.count; i++) {
        const SourceFile *source = module->context->sources.files.items[i];
        FileName *file = file_name(w, source->name);
        words[2] = file->id;
        if (!file->has_text)
            write_text(w, words, source);
        file->has_text = true;
    }
}

void write_line(Writer *w, Loc loc)
{
    const SourceMap *sources = &w->module->context->sources;
    if (!loc)
        return;
    Position position = source_position(w->arena, sources, source_use_site(sources, loc));
    Id file = file_name(w, position.name)->id;
    if (file != w->line_file || position.line != w->line)
        emit(w, &w->code, SpvOpLine, WORDS(file, position.line, position.column));
    w->line_file = file;
    w->line = position.line;
}
