"""Sources that are as deep, as long or as explosive as one likes. Each is a function of one number."""

from collections.abc import Callable
from dataclasses import dataclass

GLSL_HEAD = """#version 450
#extension GL_EXT_control_flow_attributes : enable
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int x; int cells[4]; };
int same(int value) { return value; }
"""
HLSL_HEAD = """RWStructuredBuffer<int> cells;
static int x;
int same(int value) { return value; }
"""
IR_HEAD = "stage fragment\ninput @x: i32 location=0 flat\noutput @y: i32 location=0\n"


@dataclass(frozen=True)
class Shape:
    file: str
    text: Callable[[int], str]


def glsl(body: str, declarations: str = "") -> str:
    return f"{GLSL_HEAD}{declarations}\nvoid main()\n{{\n{body}\n}}\n"


def hlsl(body: str, declarations: str = "") -> str:
    main = f"[numthreads(1, 1, 1)] void main()\n{{\nx = cells[0];\n{body}\ncells[1] = x;\n}}\n"
    return f"{HLSL_HEAD}{declarations}\n{main}"


def module(body: str, declarations: str = "") -> str:
    head = "int same(int value) { return value; }\nuniform int cells[4];\nint x;\n"
    vertex = f"#pragma stage vertex\nvoid main()\n{{\nx = cells[1];\n{body}\nout int y = x;\n}}\n"
    return f"{head}{declarations}\n{vertex}#pragma stage fragment\nvoid main() {{ out int z = y; }}\n"


def ir(body: str, declarations: str = "") -> str:
    start = "%x = load i32 @x\n%c = lt bool %x, 1"
    return f"{IR_HEAD}{declarations}\nfunction @main() {{\n{start}\n{body}\nreturn\n}}\n"


def numbered(pattern: str, count: int) -> str:
    """`#` counts from 0, and `@` from 1."""
    return "".join(pattern.replace("@", str(index + 1)).replace("#", str(index)) for index in range(count))


def defines(pattern: str, count: int) -> str:
    return numbered(f"\0{pattern}\n", count).replace("\0", "#define ")


def nest(opening: str, middle: str, closing: str, depth: int) -> str:
    return f"{opening * depth}{middle}{closing * depth}"


def struct_chain(members: str, depth: int) -> str:
    return "struct S0 { int a; };\n" + numbered(f"struct S@ {{ S# {members}; }};\n", depth)


def call_chain(body: str, length: int) -> str:
    return "int f0(int v) { return v + x; }\n" + numbered(f"int f@(int v) {{ {body} }}\n", length)


def shapes(file: str, prefix: str, texts: dict[str, Callable[[int], str]]) -> dict[str, Shape]:
    """FILE in a text stands for the file's own name."""

    def named(text: Callable[[int], str]) -> Shape:
        return Shape(file, lambda n: text(n).replace("FILE", file))

    return {f"{prefix}-{name}": named(text) for name, text in texts.items()}


Program = Callable[..., str]


def common_nestings(program: Program) -> dict[str, Callable[[int], str]]:
    def expression(opening: str, closing: str) -> Callable[[int], str]:
        return lambda n: program(f"x = {nest(opening, 'x', closing, n)};")

    def statement(opening: str, closing: str = "") -> Callable[[int], str]:
        return lambda n: program(nest(opening, "x++;", closing, n))

    return {
        "parentheses": expression("(", ")"),
        "sums": expression("x + (", ")"),
        "precedences": expression("x | x ^ x & x << x + x * (", ")"),
        "remainders": expression("x % (", ")"),
        "unary": expression("~", ""),
        "assignments": expression("x += ", ""),
        "calls": expression("same(", ")"),
        "built_ins": expression("abs(", ")"),
        "constructors": expression("int(", ")"),
        "subscripts": expression("cells[", "]"),
        "selections": expression("x-- > 0 ? ", " : 2"),
        "alternatives": expression("x-- > 0 ? 2 : ", ""),
        "sequences": expression("(x++, ", ")"),
        "conjunctions": lambda n: program(f"x = int({nest('x-- > 0 && (', 'x > 1', ')', n)});"),
        "swizzles": lambda n: program(f"x = x{'.x' * n};"),
        "blocks": statement("{", "}"),
        "ifs": statement("if (x-- > 0) "),
        "elses": statement("if (x-- > 0) return; else {", "}"),
        "whiles": statement("while (x-- > 0) "),
        "dos": statement("do ", " while (x-- > 0);"),
        "fors": statement("for (int i = 0; i < 2; i++) "),
        "switches": statement("switch (x--) { case 1: x++; default: ", "}"),
        "long_exits": lambda n: program(
            "x = f(x);",
            f"int f(int v) {{ {nest('while (x-- > 0) ', 'if (x == v) return 1;', '', n)} return 2; }}",
        ),
        "inlined_ifs": lambda n: program(
            "x = f4(x);", call_chain(nest("if (x-- > 0) ", "v = f#(v);", "", n) + " return v;", 4)
        ),
        "structs": lambda n: program(
            f"S{n} s; s{'.a' * n}.a = x; S{n} t = s; x = t{'.a' * n}.a;", struct_chain("a", n)
        ),
        "dimensions": lambda n: program(f"int a{'[1]' * n}; a{'[x]' * n} = x; x = a{'[0]' * n};"),
        "lists": lambda n: program(f"int a{'[1]' * n} = {nest('{', 'x', '}', n)}; x = a{'[x]' * n};"),
        "macro_arguments": lambda n: program(f"x = {nest('SAME(', 'x', ')', n)};", "#define SAME(a) a"),
        "directive_parentheses": lambda n: program(f"#if {nest('(', '1', ')', n)}\nx++;\n#endif"),
        "directive_operators": lambda n: program(f"#if {'~' * n}1\nx++;\n#endif"),
    }


# The nesting limit refuses each of these at some depth.
NESTINGS = (
    shapes("a.comp", "glsl", common_nestings(glsl))
    | shapes("a.comp.hlsl", "hlsl", common_nestings(hlsl))
    | shapes(
        "a.glsl", "module", {name: common_nestings(module)[name] for name in ("parentheses", "calls", "ifs")}
    )
    | shapes(
        "a.comp",
        "glsl",
        {
            "sizes": lambda n: glsl(f"x = {nest('int[', '1', '](1).length()', n)};"),
            "specialized": lambda n: glsl(
                f"int a[{nest('k + (', 'k', ')', n)}]; a[x] = 1; x = a[0];",
                "layout(constant_id = 0) const int k = 1;",
            ),
            "buffer_structs": lambda n: glsl(
                f"S{n} s = a; b = s; x = int(a == b);",
                f"{struct_chain('a', n)}layout(binding = 1) buffer B {{ S{n} a, b; }};",
            ),
        },
    )
    | shapes(
        "a.comp.hlsl",
        "hlsl",
        {
            "struct_definitions": lambda n: hlsl("", nest("struct { ", "int a;", "} a;", n)),
            "casts": lambda n: hlsl(f"x = {'(uint)' * n}x;"),
            "braces": lambda n: hlsl(f"int a[] = {nest('{', 'x', '}', n)}; x = a[0];"),
            "namespaces": lambda n: hlsl("", nest("namespace n {", "", "}", n)),
            "constant_buffers": lambda n: hlsl("", numbered("cbuffer c# { int v#;", n) + "}" * n),
            "struct_casts": lambda n: hlsl(f"S{n} s = (S{n})x; x = (int)s;", struct_chain("a", n)),
            "buffer_structs": lambda n: hlsl(
                f"S{n} s = b[0]; b[1] = s;", f"{struct_chain('a', n)}RWStructuredBuffer<S{n}> b;"
            ),
            "bases": lambda n: hlsl(
                f"S{n} s = {{x}}; x = s.a;", "struct S0 { int a; };" + numbered("struct S@ : S# {};", n)
            ),
            "methods": lambda n: hlsl("", numbered("struct S# { void f() {", n) + "} };" * n),
            "sizes": lambda n: hlsl(f"x = {nest('sizeof(int[', '1', ']) / 4', n)};"),
            "template_arguments": lambda n: hlsl(
                f"{nest('Box<', 'int', ' >', n)} box;", "template <typename T> struct Box { T a; };"
            ),
            "struct_instances": lambda n: hlsl(
                f"Deep<{n}> deep;",
                "template <int N> struct Deep { Deep<N - 1> next; };\ntemplate <> struct Deep<0> { int a; };",
            ),
            "function_instances": lambda n: hlsl(
                f"deep<{n}>();",
                "template <int N> void deep() { x++; deep<N - 1>(); }\ntemplate <> void deep<0>() {}",
            ),
        },
    )
)


def common_lengths(program: Program) -> dict[str, Callable[[int], str]]:
    return {
        "statements": lambda n: program("x = x * 3 + cells[1];\n" * n),
        "empty_statements": lambda n: program(";" * n),
        "sum": lambda n: program(f"x = x{' + x' * n};"),
        "remainders": lambda n: program(f"x = x{' % x' * n};"),
        "conjunction": lambda n: program(f"x = int(x > 0{' && x-- > 0' * n});"),
        "sequence": lambda n: program(f"x++{', x++' * n};"),
        "increments": lambda n: program(f"x{'++' * n};"),
        "else_ifs": lambda n: program(numbered("if (x == #) x = cells[1]; else ", n) + ";"),
        "early_returns": lambda n: program(
            "x = f();", f"int f() {{ {numbered('if (x-- == #) return @;', n)} return 0; }}"
        ),
        "continues": lambda n: program(f"while (x-- > 0) {{ {numbered('if (x-- == #) continue;', n)} }}"),
        "cases": lambda n: program(f"switch (x) {{ {numbered('case #: x += @; break;', n)} }}"),
        "falling_cases": lambda n: program(f"switch (x) {{ {numbered('case #: x += cells[1];', n)} }}"),
        "loops": lambda n: program("for (int i = 0; i < 4000; i++) x += i;" * n),
        "locals": lambda n: program(f"int v0 = x; {numbered('int v@ = v# * x;', n)} x = v{n};"),
        "live_locals": lambda n: program(
            numbered("int v# = x;", n) + numbered("if (x-- > 0) v#++;", n) + numbered("x += v#;", n)
        ),
        "constants": lambda n: program(
            f"x = c{n};", "const int c0 = 1;" + numbered("const int c@ = c# + 1;", n)
        ),
        "list": lambda n: program(f"int a[] = {{{'x, ' * n}x}}; x = a[x];"),
        "arguments": lambda n: program(f"x = int({'x, ' * n}x);"),
        "parameters": lambda n: program("", f"void f({numbered('int p#, ', n)}int q) {{}}"),
        "members": lambda n: program(
            f"S s; {numbered('s.m# = x;', n)} x = s.m0;", f"struct S {{ {numbered('int m#;', n)} }};"
        ),
        "calls": lambda n: program(f"x = f{n}(x);", call_chain("return f#(v) + 1;", n)),
        "overloads": lambda n: program(
            numbered("{ S# s; f(s); }", n), numbered("struct S# { int a; }; void f(S# s) { x++; }", n)
        ),
        "array_types": lambda n: program(numbered("{ int a[@]; a[x] = 1; x = a[0]; }", n)),
        "macro_chain": lambda n: program(f"x = M{n};", "#define M0 x\n" + defines("M@ M#", n)),
        "function_macro_chain": lambda n: program(
            f"x = M{n}(x);", "#define M0(a) a\n" + defines("M@(a) M#(a)", n)
        ),
        "conditionals": lambda n: program(nest("#if 1\n", "x++;\n", "#endif\n", n)),
        "skipped_conditionals": lambda n: program(nest("#if 0\n", "x++;\n", "#endif\n", n)),
        "line_marks": lambda n: program("#line 7\nx++;\n" * n),
        "continuations": lambda n: program("x" + "\\\n" * n + "++;"),
        "name": lambda n: program(f"int {'n' * n} = 1;"),
        "number": lambda n: program(f"x = int(0.{'1' * n});"),
        "errors": lambda n: program("x = bogus;" * n),
        "misspellings": lambda n: program(
            numbered("int name_number_#;", n) + numbered("x = name_nmber_#;", n)
        ),
        "warnings": lambda n: program("x = 1 / 0;" * n),
        "open_braces": lambda n: program("{\n" * n),
        "closing_braces": lambda n: program("}\n" * n),
        "open_brackets": lambda n: program("int a" + "[" * n),
        "open_angles": lambda n: program("x = " + "x < " * n),
        "open_macro_calls": lambda n: program("F(" * n, "#define F(a) a"),
        "broken_statements": lambda n: program("x = (x;\n" * n),
    }


# No nesting: these compile until they run into some other limit.
LENGTHS = (
    shapes("a.comp", "glsl", common_lengths(glsl))
    | shapes("a.comp.hlsl", "hlsl", common_lengths(hlsl))
    | shapes(
        "a.comp",
        "glsl",
        {
            "buffers": lambda n: glsl(
                numbered("x += v#;", n), numbered("layout(binding = @) buffer B# { int v#; };", n)
            ),
            "specialized": lambda n: glsl(
                f"int a[c{n}]; a[x] = 1; x = a[0];",
                "layout(constant_id = 0) const int c0 = 1;" + numbered("const int c@ = c# + 1;", n),
            ),
            "specializations": lambda n: glsl(
                numbered("x += c#;", n), numbered("layout(constant_id = #) const int c# = 1;", n)
            ),
            "qualifiers": lambda n: glsl("", "layout(binding = 1) " * n + "buffer B { int v; };"),
        },
    )
    | shapes(
        "a.comp.hlsl",
        "hlsl",
        {
            "buffers": lambda n: hlsl(numbered("x += b#[0];", n), numbered("StructuredBuffer<int> b#;", n)),
            "uniforms": lambda n: hlsl(numbered("x += u#;", n), numbered("int u#;", n)),
            "typedefs": lambda n: hlsl(f"T{n} t = x;", "typedef int T0;" + numbered("typedef T# T@;", n)),
            "namespaces": lambda n: hlsl(
                f"x = n{n}::v;",
                "namespace n0 { static int v; }" + numbered("namespace n@ { using namespace n#; }", n),
            ),
            "instances": lambda n: hlsl(numbered("f<#>();", n), "template <int N> void f() { x += N; }"),
            "large_instances": lambda n: hlsl(
                numbered("f<#>();", 9000), f"template <int N> void f() {{ {';' * n} }}"
            ),
            "enumerators": lambda n: hlsl("x = e0;", f"enum E {{ {numbered('e#, ', n)} }};"),
            "methods": lambda n: hlsl(
                f"S s; {numbered('s.f#();', n)}", f"struct S {{ {numbered('void f#() { x++; }', n)} }};"
            ),
        },
    )
    | shapes(
        "a.glsl",
        "module",
        {
            "uniforms": lambda n: module(numbered("x += u#;", n), numbered("uniform int u#;", n)),
            "samplers": lambda n: module(
                numbered("x += textureSize(s#, 0).x;", n), numbered("uniform sampler2D s#;", n)
            ),
            "outputs": lambda n: module(numbered("out int o# = x;", n)),
            "parts": lambda n: module(
                "", numbered("#pragma stage vertex\nint v#;\n#pragma stage shared\nint s#;\n", n)
            ),
            "overrides": lambda n: module(
                "x = f();", "virtual int f();" + numbered("int f() override { return #; }", n)
            ),
            "unused_errors": lambda n: module("", numbered("float f#() { return dFdx(1.0); }", n)),
            "imports": lambda n: module("", "import library;\n" * n),
        },
    )
)


def common_bombs(program: Program) -> dict[str, Callable[[int], str]]:
    return {
        "macros": lambda n: program(f"x = M{n};", "#define M0 x\n" + defines("M@ M# + M#", n)),
        "empty_macros": lambda n: program(f"M{n}", "#define M0\n" + defines("M@ M# M#", n)),
        "directive_macros": lambda n: program(
            f"#if M{n}\n#endif", "#define M0 1\n" + defines("M@ M# + M#", n)
        ),
        "macro_arguments": lambda n: program(f"x = {nest('D(', 'x', ')', n)};", "#define D(a) a + a"),
        "pastes": lambda n: program(
            f"int {nest('D(', 'n', ')', n)};", "#define P(a) a ## a\n#define D(a) P(a)"
        ),
        "includes": lambda n: '#include "FILE"\n#include "FILE"\n' + program(""),
        "dimensions": lambda n: program(f"int a{'[2]' * n}; x = a{'[x]' * n};"),
        "square_array": lambda n: program(f"int a[{min(2**n, 2_000_000_000)}][{min(2**n, 2_000_000_000)}];"),
        "structs": lambda n: program(
            f"S{n} s, t; s{'.a' * n}.a = x; t = s; x = t{'.b' * n}.a;", struct_chain("a, b", n)
        ),
        "calls": lambda n: program(f"x = f{n}(x);", call_chain("return f#(f#(v));", n)),
        "loops": lambda n: program(nest("for (int i = 0; i < 2; i++) ", "x = x * 3 + i;", "", n)),
        "copies": lambda n: program(
            f"int a[{2 ** min(n, 30)}], b[{2 ** min(n, 30)}]; a[x] = 1; b = a; x = b[x];"
        ),
    }


# Each step doubles the work.
BOMBS = (
    shapes("a.comp", "glsl", common_bombs(glsl))
    | shapes("a.comp.hlsl", "hlsl", common_bombs(hlsl))
    | shapes("a.glsl", "module", common_bombs(module))
    | shapes(
        "a.comp",
        "glsl",
        {
            "unrolling": lambda n: glsl(
                nest("[[unroll]] for (int i = 0; i < 4000; i++) ", "x = x * 3 + i;", "", n)
            ),
            "constants": lambda n: glsl(
                f"S{n} s = c{n}; s{'.a' * n}.a = x; x = int(s == c{n});",
                struct_chain("a, b", n) + "const S0 c0 = S0(1);" + numbered("const S@ c@ = S@(c#, c#);", n),
            ),
            "constant_tables": lambda n: glsl(
                f"x = c{n}{'[x]' * n};",
                "const int c0 = 1;"
                + "".join(f"const int c{i + 1}{'[2]' * (i + 1)} = {{c{i}, c{i}}};" for i in range(n)),
            ),
            "specialized": lambda n: glsl(
                f"int a[c{n} + 1]; a[x] = 1; x = a[0];",
                "layout(constant_id = 0) const int c0 = 0;" + numbered("const int c@ = c# + c#;", n),
            ),
            "buffer_structs": lambda n: glsl(
                f"S{n} s = a; s{'.a' * n}.a = x; a = s;",
                f"{struct_chain('a, b', n)}layout(binding = 1) buffer B {{ S{n} a; }};",
            ),
            "buffer_arrays": lambda n: glsl(
                f"bool l{'[2]' * n} = a; l{'[x]' * n} = true; a = l;",
                f"layout(binding = 1) buffer B {{ bool a{'[2]' * n}; }};",
            ),
            "shared_arrays": lambda n: glsl(f"x = a{'[x]' * n};", f"shared int a{'[2]' * n};"),
        },
    )
    | shapes(
        "a.comp.hlsl",
        "hlsl",
        {
            "unrolling": lambda n: hlsl(
                nest("[unroll] for (int i = 0; i < 4000; i++) ", "x = x * 3 + i;", "", n)
            ),
            "struct_casts": lambda n: hlsl(f"S{n} s = (S{n})x; x = s{'.b' * n}.a;", struct_chain("a, b", n)),
            "constant_casts": lambda n: hlsl(
                f"S{n} s = (S{n})1; x = s{'.b' * n}.a;", struct_chain("a, b", n)
            ),
            "array_casts": lambda n: hlsl(
                f"int a{'[2]' * n}; float b{'[2]' * n} = (float{'[2]' * n})a; x = b{'[x]' * n};"
            ),
            "flattened_lists": lambda n: hlsl(f"int a{'[2]' * n}; int b[] = {{a, a}}; x = b[x];"),
            "empty_structs": lambda n: hlsl(
                f"S{n} s = (S{n})0; x = sizeof(S{n});",
                "struct S0 {};" + numbered("struct S@ { S# a, b; };", n),
            ),
            "statics": lambda n: hlsl(f"x = s{'.b' * n}.a;", f"{struct_chain('a, b', n)}static S{n} s;"),
            "uniforms": lambda n: hlsl(
                f"S{n} t = s; x = t{'.b' * n}.a;", f"{struct_chain('a, b', n)}S{n} s;"
            ),
            "byte_loads": lambda n: hlsl(
                f"b.Store(4, b.Load<S{n}>(0));", f"{struct_chain('a, b', n)}RWByteAddressBuffer b;"
            ),
            "resources": lambda n: hlsl(
                f"x = s{'.b' * n}.a[0];",
                struct_chain("a, b", n).replace("int a", "Buffer<int> a") + f"S{n} s;",
            ),
            "inputs": lambda n: (
                f"{struct_chain('a, b', n)}[numthreads(1, 1, 1)] void main(S{n} s : VALUE) {{}}"
            ),
            "template_types": lambda n: hlsl(
                f"T{n} t; x = t;",
                "template <typename A, typename B> struct P { int a; }; typedef int T0;"
                + numbered("typedef P<T#, T#> T@;", n),
            ),
            "template_instances": lambda n: hlsl(
                "f<1>();",
                f"template <uint64_t N> void f() {{ f<N * 2 % {2**n}ull>(); f<(N * 2 + 1) % {2**n}ull>(); }}",
            ),
            "default_arguments": lambda n: hlsl(
                f"x = f{n}();",
                "int f0(int v = 1) { return v + x; }"
                + numbered("int f@(int v = f#() + f#()) { return v; }", n),
            ),
            "swizzled_stores": lambda n: hlsl(
                f"int2x2 m = x; {nest('(', 'm', ')._m00_m11_m01_m10.wzyx += x', 1)}; "
                f"x = {nest('lerp(x, x, ', 'x', ')', n)};"
            ),
            "namespaces": lambda n: hlsl(
                f"x = a{n}::bogus;",
                "namespace a0 {} namespace b0 {}"
                + numbered(
                    "namespace a@ { using namespace a#; using namespace b#; } "
                    "namespace b@ { using namespace a#; using namespace b#; }",
                    n,
                ),
            ),
        },
    )
    | shapes(
        "a.glsl",
        "module",
        {
            "uniforms": lambda n: module(f"x = s{'.b' * n}.a;", f"{struct_chain('a, b', n)}uniform S{n} s;"),
            "samplers": lambda n: module(
                f"x = textureSize(s{'.b' * n}.a, 0).x;",
                struct_chain("a, b", n).replace("int a", "sampler2D a") + f"uniform S{n} s;",
            ),
            "sampler_arrays": lambda n: module(
                f"x = textureSize(s{'[x]' * n}, 0).x;", f"uniform sampler2D s{'[2]' * n};"
            ),
            "varyings": lambda n: module(f"S{n} s; out S{n} t = s;", struct_chain("a, b", n)),
            "sampler_calls": lambda n: module(
                f"x = f{n}(s.t);",
                "struct S { sampler2D t; }; uniform S s; int f0(sampler2D t) { return textureSize(t, x).x; }"
                + numbered("int f@(sampler2D t) { return f#(t) + f#(t); }", n),
            ),
        },
    )
)


WAT_NESTINGS = shapes(
    "a.wat",
    "wat",
    {
        "open_blocks": lambda n: "(func " + "(block " * n,
        "plain_blocks": lambda n: f"(func {nest('block ', '', 'end ', n)})",
        "operands": lambda n: f"(func (drop {nest('(i32.eqz ', '(i32.const 0)', ')', n)}))",
        "conditions": lambda n: "(func " + "(if " * n,
    },
)


def hostile(
    table: dict[str, Shape], size: int, names: str, flags: str = ""
) -> dict[str, tuple[Shape, int, str]]:
    return {f"{name}-{size}": (table[name], size, flags) for name in names.split()}


# A shape, a size at which the default limits refuse it, and the flags that it takes.
HOSTILE = (
    hostile(NESTINGS, 200_000, "glsl-parentheses hlsl-parentheses module-parentheses glsl-blocks hlsl-casts")
    | hostile(NESTINGS, 2_000, "hlsl-struct_instances hlsl-template_arguments hlsl-namespaces glsl-structs")
    | hostile(WAT_NESTINGS, 3_000_000, " ".join(WAT_NESTINGS))
    | hostile(BOMBS, 40, "glsl-macros hlsl-macros module-macros glsl-empty_macros glsl-directive_macros")
    | hostile(BOMBS, 40, "glsl-macro_arguments glsl-pastes glsl-includes hlsl-includes module-includes")
    | hostile(BOMBS, 40, "glsl-square_array hlsl-square_array module-square_array")
    | hostile(BOMBS, 40, "hlsl-template_instances hlsl-default_arguments hlsl-namespaces")
    | hostile(BOMBS, 26, "glsl-structs hlsl-resources module-samplers hlsl-array_casts hlsl-empty_structs")
    | hostile(BOMBS, 26, "glsl-constant_tables", "--emit=glsl")
    | hostile(LENGTHS, 15_000, "hlsl-overloads hlsl-large_instances module-outputs glsl-misspellings")
    | hostile(LENGTHS, 600_000, "glsl-statements hlsl-statements glsl-errors")
)
