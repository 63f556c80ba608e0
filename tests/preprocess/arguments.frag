#version 450
#define pair(a, b) [a | b]
#define none() nothing
#define first(a, b) a
#define comma ,
#define spaced (x) x
pair((1, 2), f(3, (4))); pair(,); pair(pair(1, 2), pair(3, 4));
none(); none( /* Empty. */ ); spaced;
// Arguments are split before they are expanded, and not expanded if unused.
pair(1 comma 2, 3); first(kept, pair(wrong));
pair
(
    one, // A comment.
    two
) after;
pair(
#ifdef comma
    taken,
#else
    skipped,
#endif
    last);
