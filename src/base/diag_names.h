/* The stable names of diagnostics. Programs match on them: add rows, never rename one. */
#ifndef SHALE_BASE_DIAG_NAMES_H
#define SHALE_BASE_DIAG_NAMES_H

/* clang-format off */
#define DIAG_NAMES(X) \
    X(OPTION,              "invalid-option") \
    X(LIMIT,               "limit-exceeded") \
    X(UNSUPPORTED,         "unsupported") \
    X(INTERNAL,            "internal-error") \
    X(CHARACTER,           "invalid-character") \
    X(UNTERMINATED,        "unterminated") \
    X(DIRECTIVE,           "invalid-directive") \
    X(ERROR_DIRECTIVE,     "error-directive") \
    X(CONDITIONAL,         "invalid-conditional") \
    X(INCLUDE,             "include-failed") \
    X(MACRO,               "invalid-macro") \
    X(MACRO_REDEFINED,     "macro-redefined") \
    X(MACRO_ARGUMENTS,     "macro-arguments") \
    X(PASTE,               "invalid-paste") \
    X(VERSION,             "invalid-version") \
    X(EXTENSION,           "invalid-extension") \
    X(STAGE,               "unknown-stage") \
    X(LITERAL,             "invalid-literal") \
    X(SYNTAX,              "syntax") \
    X(RESERVED,            "reserved-name") \
    X(UNAVAILABLE,         "unavailable") \
    X(WRONG_STAGE,         "wrong-stage") \
    X(UNDECLARED,          "undeclared-name") \
    X(REDEFINITION,        "redefinition") \
    X(NO_MEMBER,           "no-such-member") \
    X(SWIZZLE,             "invalid-swizzle") \
    X(TYPE,                "invalid-type") \
    X(TYPE_MISMATCH,       "type-mismatch") \
    X(OPERANDS,            "invalid-operands") \
    X(CONSTRUCTOR,         "invalid-constructor") \
    X(INITIALIZER,         "invalid-initializer") \
    X(SUBSCRIPT,           "invalid-subscript") \
    X(ARRAY_SIZE,          "invalid-array-size") \
    X(NOT_CONSTANT,        "not-constant") \
    X(NOT_ASSIGNABLE,      "not-assignable") \
    X(NOT_READABLE,        "not-readable") \
    X(NO_OVERLOAD,         "no-matching-overload") \
    X(AMBIGUOUS,           "ambiguous-call") \
    X(ARGUMENT,            "invalid-argument") \
    X(FUNCTION,            "invalid-function") \
    X(UNDEFINED_FUNCTION,  "undefined-function") \
    X(RECURSION,           "recursion") \
    X(ENTRY_POINT,         "invalid-entry-point") \
    X(RETURN,              "invalid-return") \
    X(JUMP,                "invalid-jump") \
    X(SWITCH,              "invalid-switch") \
    X(ATTRIBUTE,           "invalid-attribute") \
    X(QUALIFIER,           "invalid-qualifier") \
    X(PRECISION,           "invalid-precision") \
    X(LAYOUT,              "invalid-layout") \
    X(MISSING_LAYOUT,      "missing-layout") \
    X(OVERLAP,             "layout-overlap") \
    X(INTERFACE,           "invalid-interface") \
    X(DIVISION_BY_ZERO,    "division-by-zero") \
    X(TARGET,              "target-too-old") \
    X(UNROLL,              "cannot-unroll") \
    X(APPENDIX_A,          "appendix-a") \
    X(WEBGL,               "webgl-restriction") \
    X(SUBROUTINE,          "invalid-subroutine") \
    X(INEXPRESSIBLE,       "inexpressible") \
    X(LINK_MISMATCH,       "link-mismatch") \
    X(LINK_MISSING,        "link-missing") \
    X(TRUNCATION,          "implicit-truncation") \
    X(SEMANTIC,            "invalid-semantic") \
    X(REGISTER,            "invalid-register") \
    X(TEMPLATE,            "invalid-template") \
    X(IMPORT,              "import-failed") \
    X(OVERRIDE,            "invalid-override") \
    X(IR,                  "invalid-ir")
/* clang-format on */

#define DIAG_ID(id, name) DIAG_##id,
typedef enum DiagName { DIAG_NAMES(DIAG_ID) } DiagName;
#undef DIAG_ID

#endif
