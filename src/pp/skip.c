#include "pp/skip.h"

static const char *find_byte(const char *at, const char *end, char byte)
{
    const char *found = memchr(at, byte, (size_t)(end - at));
    return found ? found : end;
}

/* The backslash, no earlier than `start`, that continues this newline; else NULL. */
static const char *continuing_backslash(const char *start, const char *newline)
{
    if (newline > start && newline[-1] == '\r')
        newline--;
    return newline > start && newline[-1] == '\\' ? newline - 1 : NULL;
}

const char *find_line_end(const char *at, const char *end)
{
    for (;;) {
        const char *newline = find_byte(at, end, '\n');
        if (newline == end || !continuing_backslash(at, newline))
            return newline;
        at = newline + 1;
    }
}

static bool follows_star(const char *start, const char *at)
{
    while (at && at > start && at[-1] == '\n')
        at = continuing_backslash(start, at - 1);
    return at && at > start && at[-1] == '*';
}

const char *skip_block_comment(const char *at, const char *end)
{
    /* Slashes are rarer than stars in comments. */
    for (const char *slash; (slash = find_byte(at, end, '/')) != end;) {
        if (follows_star(at, slash))
            return slash + 1;
        for (at = slash + 1; *at == '/';)
            at++;
    }
    return NULL;
}

const char *find_string_end(const char *at, const char *end)
{
    for (bool is_escaped = false;; is_escaped = !is_escaped && *at == '\\') {
        at = next_character(at);
        if (at == end || *at == '\n' || (*at == '"' && !is_escaped))
            return at;
    }
}

/* The slash that opens the first comment in [at, line_end), or `line_end`. */
static const char *find_comment(const char *at, const char *line_end)
{
    for (const char *slash; (slash = find_byte(at, line_end, '/')) != line_end;) {
        for (const char *quote; at < slash && (quote = find_byte(at, slash, '"')) != slash; at++)
            if ((at = find_string_end(quote, line_end)) == line_end)
                return line_end;
        if (at > slash)
            continue;
        at = next_character(slash);
        if (*at == '/' || *at == '*')
            return slash;
    }
    return line_end;
}

const char *skip_line(const char *at, const char *end)
{
    for (const char *line_end = find_line_end(at, end);;) {
        const char *slash = find_comment(at, line_end);
        if (slash == line_end || *next_character(slash) == '/')
            return line_end;
        at = skip_block_comment(next_character(slash) + 1, end);
        if (!at)
            return slash;
        if (at > line_end)
            line_end = find_line_end(at, end);
    }
}

const char *find_notable_line(const char *at, const char *hash)
{
    const char *notable = at;
    while ((notable = find_byte(notable, hash, '/')) != hash) {
        while (notable[1] == '/')
            notable++;
        if (notable[1] == '*' || notable[1] == '\\')
            break;
        notable++;
    }
    while (notable > at && (notable[-1] != '\n' || continuing_backslash(at, notable - 1)))
        notable--;
    return notable;
}
