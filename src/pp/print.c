/* The text of -E. Tokens stay on their lines: blank lines bridge a small gap, and #line any other. */
#include "pp/lex.h"
#include "pp/pp.h"

enum { MOST_BLANK_LINES = 8 };

typedef struct Printer {
    Arena *arena;
    const SourceMap *sources;
    const Preprocessed *preprocessed;
    Text text;
    Loc *use_sites; /* By expansion. */

    /* Where a compiler that read the text so far would believe itself to be. */
    const char *name;
    uint32_t line;
    const Token *previous; /* On this line. */

    const SourceFile *file;
    Loc furthest; /* In `file`. */
} Printer;

static Loc use_site(const Printer *p, Loc loc)
{
    const Expansion *expansion = source_expansion(p->sources, loc);
    return expansion ? p->use_sites[expansion - p->sources->expansions.items] : loc;
}

static void add(Printer *p, const char *string)
{
    text_add(p->arena, &p->text, string);
}

static void new_line(Printer *p)
{
    add(p, "\n");
    p->line++;
    p->previous = NULL;
}

static void end_line(Printer *p)
{
    if (p->previous)
        new_line(p);
}

static void print_file_name(Printer *p, const char *name)
{
    size_t length = strlen(name);
    if (length && length < 10 && strspn(name, "0123456789") == length && (name[0] != '0' || length == 1)) {
        text_printf(p->arena, &p->text, " %s", name);
        return;
    }
    add(p, " \"");
    for (; *name; name++) {
        if (*name == '"')
            add(p, "\\");
        vec_push(p->arena, &p->text, *name == '\n' || *name == '\r' ? ' ' : *name);
    }
    add(p, "\"");
}

static void go_to(Printer *p, Position position)
{
    bool is_same_file = p->name && (p->name == position.name || strcmp(p->name, position.name) == 0);
    if (is_same_file && position.line >= p->line && position.line - p->line <= MOST_BLANK_LINES) {
        while (p->line < position.line)
            new_line(p);
        return;
    }
    end_line(p);
    uint32_t number = position.line - (position.line && p->preprocessed->rules.line_sets_previous);
    text_printf(p->arena, &p->text, "#line %u", (unsigned)number);
    if (!is_same_file)
        print_file_name(p, position.name);
    add(p, "\n");
    p->name = position.name;
    p->line = position.line;
}

static void print_token(Printer *p, const Token *token)
{
    /* A macro's body follows its arguments on their line, rather than go back to its name's. */
    Loc site = use_site(p, token->loc);
    if (site > p->furthest || source_file(p->sources, site) != p->file) {
        Position position = source_position(p->arena, p->sources, site);
        p->file = position.file;
        p->furthest = site;
        go_to(p, position);
        if (!p->previous)
            text_append(p->arena, &p->text, position.line_start, strspn(position.line_start, " \t"));
    }
    if (p->previous && ((token->flags & TOKEN_AFTER_SPACE) || tokens_would_merge(p->previous, token)))
        add(p, " ");
    text_append(p->arena, &p->text, token_bytes(token), token->length);
    p->previous = token;
}

static void print_directive(Printer *p, const Directive *directive)
{
    static const char *const names[] = {[DIRECTIVE_VERSION] = "#version",
                                        [DIRECTIVE_EXTENSION] = "#extension",
                                        [DIRECTIVE_PRAGMA] = "#pragma",
                                        [DIRECTIVE_STAGE] = "#pragma stage "};
    end_line(p);
    if (directive->kind != DIRECTIVE_VERSION) /* Not even #line may precede that. */
        go_to(p, source_position(p->arena, p->sources, directive->loc));
    uint32_t count = 0;
    while (directive->tokens[count].kind != TOKEN_END)
        count++;
    add(p, names[directive->kind]);
    if (directive->kind == DIRECTIVE_STAGE)
        add(p, directive->stage ? stage_info[directive->stage].name : "shared");
    add(p, count ? " " : "");
    tokens_append_text(p->arena, &p->text, directive->tokens, count);
    if (vec_last(&p->text) == '\\')
        add(p, " ");
    new_line(p);
}

Text pp_print(Context *context, const Preprocessed *preprocessed)
{
    const SourceMap *sources = &context->sources;
    Printer p = {context->arena, sources, preprocessed, .line = 1};
    /* A name in #line is an extension, so a shader of one file does without. */
    if (!preprocessed->dependencies.count)
        p.name = sources->files.items[0]->name;
    p.use_sites = NEW_ARRAY(p.arena, Loc, sources->expansions.count);
    vec_each (i, &sources->expansions)
        p.use_sites[i] = use_site(&p, sources->expansions.items[i].used_at);

    uint32_t next = 0, first = preprocessed->directives.count &&
                               preprocessed->directives.items->kind == DIRECTIVE_VERSION;
    if (first)
        print_directive(&p, preprocessed->directives.items);
    if (preprocessed->rules.is_plain && preprocessed->dependencies.count) {
        add(&p, "#extension GL_GOOGLE_cpp_style_line_directive : enable");
        new_line(&p);
    }
    for (uint32_t i = first; i < preprocessed->directives.count; i++) {
        const Directive *directive = &preprocessed->directives.items[i];
        while (next < directive->position)
            print_token(&p, &preprocessed->tokens.items[next++]);
        print_directive(&p, directive);
    }
    while (next < preprocessed->tokens.count)
        print_token(&p, &preprocessed->tokens.items[next++]);
    end_line(&p);
    text_string(p.arena, &p.text);
    return p.text;
}
