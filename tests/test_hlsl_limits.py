"""HLSL that is very deep, very long or oddly encoded."""

import pytest

PROMISED_DEPTH = 200
HOSTILE_DEPTH = 100_000
CHAIN_LENGTH = 10_000


def in_main(body, declarations=""):
    return (
        f"RWStructuredBuffer<int> cells;\nint same(int value) {{ return value; }}\n{declarations}\n"
        f"[numthreads(1, 1, 1)] void main()\n{{\nint x = cells[0];\n{body}\ncells[1] = x;\n}}\n"
    )


def numbered(pattern, count):
    return "".join(pattern.format(index, index + 1) for index in range(count))


NESTINGS = {
    "parentheses": lambda depth: in_main(f"x = {'(' * depth}x{')' * depth};"),
    "casts": lambda depth: in_main(f"x = {'(uint)(int)' * (depth // 2)}x;"),
    "calls": lambda depth: in_main(f"x = {'same(' * depth}x{')' * depth};"),
    "intrinsics": lambda depth: in_main(f"x = {'abs(' * depth}x{')' * depth};"),
    "remainders": lambda depth: in_main(f"x = {'x % (' * depth}x{')' * depth};"),
    "subscripts": lambda depth: in_main(f"x = {'cells[' * depth}0{']' * depth};"),
    "lists": lambda depth: in_main(f"int a[] = {'{' * depth}x{'}' * depth}; x = a[0];"),
    "namespaces": lambda depth: in_main("", "namespace n {" * depth + "}" * depth),
    "structs": lambda depth: in_main(
        f"S{depth} s = (S{depth})x; x = (int)s;",
        "struct S0 { int a; };" + numbered("struct S{1} {{ S{0} a; }};", depth),
    ),
    "bases": lambda depth: in_main(
        f"S{depth} s = {{x}}; x = s.a;", "struct S0 { int a; };" + numbered("struct S{1} : S{0} {{}};", depth)
    ),
    "template_arguments": lambda depth: in_main(
        f"{'Box<' * depth}int{' >' * depth} box;", "template <typename T> struct Box { T a; };"
    ),
}

CHAINS = {
    "sum": in_main(f"x = x{' + x' * CHAIN_LENGTH};"),
    "remainder": in_main(f"x = x{' % x' * CHAIN_LENGTH};"),
    "mixed_types": in_main(f"x = x{' * 1.5 < x' * CHAIN_LENGTH};"),
    "sequence": in_main(f"x++{', x++' * CHAIN_LENGTH};"),
    "list": in_main(f"int a[] = {{{'x, ' * CHAIN_LENGTH}}}; x = a[x];"),
}

ENDLESS = {
    "struct_template": in_main("Deep<0> deep;", "template <int N> struct Deep { Deep<N + 1> next; };"),
    "function_template": in_main("deep<0>();", "template <int N> void deep() { deep<N + 1>(); }"),
    "array": in_main("int a[2000000000][2000000000];"),
}


@pytest.fixture
def compile_text(compiler, tmp_path):
    def run(text, *flags, status=0):
        (tmp_path / "s.comp.hlsl").write_bytes(text.encode("latin-1"))
        return compiler.run([*flags, "s.comp.hlsl", "-o", "-"], tmp_path, [status])

    return run


@pytest.mark.parametrize("kind", NESTINGS)
def test_promised_nesting_compiles(kind, compile_text, toolchain):
    for level in ("-O0", "-O"):
        toolchain.validate(compile_text(NESTINGS[kind](PROMISED_DEPTH), level).stdout)


@pytest.mark.parametrize("kind", [*NESTINGS, *ENDLESS])
def test_hostile_input_is_refused(kind, compile_text):
    text = ENDLESS.get(kind) or NESTINGS[kind](HOSTILE_DEPTH)
    assert "[limit-exceeded]" in compile_text(text, status=1).stderr


@pytest.mark.parametrize("kind", CHAINS)
def test_long_chains_are_no_nesting(kind, compile_text):
    assert len(compile_text(CHAINS[kind]).stdout) > 4 * CHAIN_LENGTH


def test_saved_forms_compile_alike(compile_text):
    clean = in_main("x += 2; // note")
    saved = "\xef\xbb\xbf" + clean.replace("note", "gr\xf6\xdfe \xff").rstrip("\n").replace("\n", "\r\n")
    assert compile_text(saved).stdout == compile_text(clean).stdout
