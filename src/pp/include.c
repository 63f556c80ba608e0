/* The stack of files being read, and #include. */
#include "pp/preprocessor.h"

/* What an inclusion counts for against the limit on tokens, whatever it yields: finding a file is slow. */
enum { TOKENS_PER_INCLUSION = 256, BYTES_PER_TOKEN = 4, BYTES_READ_PER_TOKEN = 128 };

static const char *find_lone_return(const char *at, const char *end)
{
    for (; at < end && (at = memchr(at, '\r', (size_t)(end - at))); at++)
        if (at + 1 == end || at[1] != '\n')
            return at;
    return NULL;
}

/* With every line ending in a line feed, one memchr finds it. Offsets and line numbers do not change. */
static const char *replace_lone_returns(Arena *arena, const char *text, size_t size)
{
    if (!size || !find_lone_return(text, text + size))
        return text;
    char *copy = arena_copy(arena, text, size);
    for (const char *at = copy; (at = find_lone_return(at, copy + size));)
        copy[at - copy] = '\n';
    return copy;
}

/* One message, in place of one for each of its bytes. */
static void refuse_other_formats(Preprocessor *pp, const char *name, shale_bytes source, Loc included_at)
{
    if (source.size >= 2 &&
        (memcmp(source.data, "\xff\xfe", 2) == 0 || memcmp(source.data, "\xfe\xff", 2) == 0))
        diag_fatal(pp->context, included_at, DIAG_CHARACTER, "'%s' is in UTF-16; save it as UTF-8", name);
    if (source.size >= 4 && memcmp(source.data, "\x03\x02\x23\x07", 4) == 0)
        diag_fatal(pp->context, included_at, DIAG_CHARACTER, "'%s' is SPIR-V, which shale does not read",
                   name);
}

void pp_enter(Preprocessor *pp, const char *name, shale_bytes source, Loc included_at)
{
    refuse_other_formats(pp, name, source, included_at);
    const char *text = replace_lone_returns(pp->arena, source.data, source.size);
    SourceFile *file =
        source_add_file(pp->arena, &pp->context->sources, name, text, source.size, included_at);
    if (!file)
        diag_fatal(pp->context, included_at, DIAG_LIMIT, "the source and its includes exceed 2 GB");
    Input *input = NEW(pp->arena, Input);
    input->lexer = lexer_make(&pp->lexicon, file->text, file->size, file->start);
    input->file = file;
    input->includer = pp->input;
    input->depth = pp->input ? pp->input->depth + 1 : 0;
    input->outer_conditionals = pp->conditionals.count;
    pp->input = input;
}

void pp_leave(Preprocessor *pp)
{
    const Lexer *lexer = &pp->input->lexer;
    if (lexer->open_comment) {
        Loc loc = lexer_loc(lexer, lexer->open_comment);
        diag_error(pp->context, loc, DIAG_UNTERMINATED, "missing '*/' at the end of the comment");
        vec_push(pp->arena, &pp->out->tokens, (Token){TOKEN_INVALID, 0, 1, loc, .text = lexer->open_comment});
    }
    pp_close_conditionals(pp);
    if (pp->input->file->is_import)
        pp_end_import(pp);
    pp->input = pp->input->includer;
}

static bool header_has_name(const void *header, const void *name)
{
    return strcmp(((const Header *)header)->name, name) == 0;
}

static Header *find_header(Preprocessor *pp, const char *name)
{
    size_t length = strlen(name);
    uint32_t hash = name_hash(name, length);
    Header *header = table_find(&pp->headers, hash, header_has_name, name);
    if (!header) {
        header = NEW(pp->arena, Header);
        header->name = arena_string(pp->arena, name, length);
        table_add(pp->arena, &pp->headers, hash, header);
    }
    return header;
}

void pp_enter_main(Preprocessor *pp)
{
    const char *name = pp->options->name ? pp->options->name : "<source>";
    pp_enter(pp, name, pp->options->source, 0);
    pp->input->header = find_header(pp, name);
}

/* The name, with its quotes or angle brackets, that the line expands to; else NULL. */
static const char *read_computed_name(Preprocessor *pp)
{
    const Token *tokens = pp_expand_line(pp);
    uint32_t count = 0;
    while (tokens[count].kind != TOKEN_END)
        count++;
    bool is_angled = tokens->kind == TOKEN_LESS && tokens[count - 1].kind == TOKEN_GREATER;
    if (!is_angled && !(count == 1 && tokens->kind == TOKEN_STRING))
        return NULL;
    Text name = {0};
    tokens_append_text(pp->arena, &name, tokens, count);
    return text_string(pp->arena, &name);
}

/* Fills in what is asked for, and returns where that is written. */
static Loc read_request(Preprocessor *pp, const Token *directive, shale_include *request)
{
    Token written = *directive;
    const char *name;
    if (lex_header_name(&pp->input->lexer, &written) && written.kind == TOKEN_STRING) {
        name = token_spelling(pp->arena, &written);
        pp_expect_line_end(pp, directive);
    } else {
        name = read_computed_name(pp);
    }
    size_t length = name ? strlen(name) : 0;
    if (length <= 2)
        diag_fatal(pp->context, written.loc, DIAG_INCLUDE, "expected \"file\" or <file> after #include");
    char *path = arena_string(pp->arena, name + 1, length - 2);
    /* HLSL is mostly written on Windows. */
    for (char *slash = path; pp->out->rules.follows_c && (slash = strchr(slash, '\\'));)
        *slash = '/';
    request->requested = path;
    request->is_system = name[0] == '<';
    return written.loc;
}

Header *pp_find_file(Preprocessor *pp, Loc loc, shale_include *request)
{
    const shale_options *options = pp->options;
    pp_spend(pp, loc, TOKENS_PER_INCLUSION);
    request->includer = pp->input->file->name;
    if (!options->include)
        request->error = "no include callback was given";
    if (!options->include || !options->include(options->include_user, request)) {
        request->error = request->error ? request->error : "file not found";
        return NULL;
    }
    /* The host has read it, even if a guard then skips it. */
    pp_spend(pp, loc, request->text.size / BYTES_READ_PER_TOKEN);
    Header *header = find_header(pp, request->name ? request->name : request->requested);
    if (!header->is_dependency)
        vec_push(pp->arena, &pp->out->dependencies, header->name);
    header->is_dependency = true;
    return header;
}

void pp_enter_header(Preprocessor *pp, Header *header, shale_bytes text, Loc loc)
{
    const Limits *limits = &pp->context->limits;
    if (pp->input->depth >= limits->include_depth)
        diag_fatal(pp->context, loc, DIAG_LIMIT, "includes are nested more than %u deep",
                   (unsigned)limits->include_depth);
    if (text.size > limits->source_size)
        diag_fatal(pp->context, loc, DIAG_LIMIT, "'%s' is longer than the limit of %u bytes", header->name,
                   (unsigned)limits->source_size);
    pp_spend(pp, loc, text.size / BYTES_PER_TOKEN);
    pp_enter(pp, header->name, text, loc);
    pp->input->header = header;

    Lexer ahead = pp->input->lexer;
    if (lex_next(&ahead).kind == TOKEN_HASH)
        pp->input->second_token = lex_next(&ahead).loc;
}

void pp_include_header(Preprocessor *pp, Header *header, shale_bytes text, Loc loc)
{
    if (!stage_in(pp->stage, header->once_in) && !(header->guard && pp_is_defined(pp, header->guard)))
        pp_enter_header(pp, header, text, loc);
}

void pp_include(Preprocessor *pp, const Token *directive)
{
    if (pp->out->rules.is_for_web)
        diag_fatal(pp->context, directive->loc, DIAG_WEBGL, "WebGL has no #include; --dialect=gl has it");
    if (pp->in_arguments)
        diag_fatal(pp->context, directive->loc, DIAG_INCLUDE, "#include inside the arguments of a macro");
    shale_include request = {0};
    Loc loc = read_request(pp, directive, &request);
    Header *header = pp_find_file(pp, loc, &request);
    /* Fatal: all that the file would have declared would be reported as well. */
    if (!header)
        diag_fatal(pp->context, loc, DIAG_INCLUDE, "cannot include '%s': %s", request.requested,
                   request.error);
    pp_include_header(pp, header, request.text, loc);
}
