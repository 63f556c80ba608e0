"""Plants mistakes in valid shaders, at places that a fixed seed picks."""

import math
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.directives import flags_of
from harness.files import find_hlsl_tests, find_tests, kind_of, read_test
from harness.outputs import is_hlsl, is_opengl_source
from harness.tools import ROOT, batch_output, uses_scalar_layout

ENVIRONMENT = "vulkan1.3"
MUTANTS_OF_EACH = 12
# A language with few shaders has more mutants of each.
LEAST_SHADERS = 50
TOKEN = re.compile(
    r"//[^\n]*|/\*.*?\*/|^[ \t]*#(?:\\\n|[^\n])*"
    r'|([A-Za-z_]\w*|\.?\d(?:[eE][-+]|[\w.])*|"[^"]*"|<<=|>>=|\+\+|--|&&|\|\||<<|>>|[-+*/<>=!&|^%]=|\S)',
    re.S | re.M,
)
ERROR = re.compile(r"^(\S+?):(\d+):(\d+): error: (.*)", re.M)
OPERATOR = re.compile(r"[-+*/%<>?]|[-+*<>=!]?=|&&|\|\||return")
# An argument, a condition or a subscript. Not a cast, a parameter's type, an attribute or a register.
HLSL_OPERAND = re.compile(
    r"(?:(?<=[\w\]][(\[])|(?<=if \()|(?<=while \()|(?<=switch \())(?<!register\()(?<!packoffset\()"
    r"(?!void)[a-z]\w*(?=[),.\]]| [-+*/<>=!])"
)


@dataclass(frozen=True)
class Shader:
    suffix: str
    flags: tuple[str, ...]
    text: str
    # Those of the file itself. The text of included files is left as it is.
    tokens: list[re.Match[str]]

    def replacing(self, changes: dict[re.Match[str], str]) -> str:
        text = self.text
        for token in sorted(changes, key=lambda token: -token.start()):
            text = text[: token.start()] + changes[token] + text[token.end() :]
        return text

    def used_names(self) -> list[re.Match[str]]:
        """Variables and functions in expressions, outside layouts and the arguments of macros."""
        names = []
        for before, token in zip(self.tokens, self.tokens[1:], strict=False):
            line = self.text[self.text.rfind("\n", 0, token.start()) + 1 : token.start()]
            is_plain = not re.search(r"layout|[A-Z]{2}\w*\(", line) and re.match("[a-z]", token[1])
            is_used = OPERATOR.fullmatch(before[1]) and self.text[token.end()] != "["
            if is_hlsl(self.flags):
                # The angle brackets of a template have no space before them.
                is_used = is_used and not (before[1] in "<>" and self.text[before.start() - 1] != " ")
                is_used = is_used or HLSL_OPERAND.match(self.text, token.start())
                is_plain = (
                    is_plain
                    and not re.search("operator|template", line)
                    # An effect's state is skipped unread.
                    and "sampler_state" not in line + token[1]
                    and self.text[token.end()] not in "<:"
                )
            if is_used and is_plain:
                names.append(token)
        return names


def shader_of(path, flags=()):
    text = path.read_text()
    return Shader(
        f".{kind_of(path)}", tuple(flags), text, [token for token in TOKEN.finditer(text) if token[1]]
    )


def glsl_shaders():
    paths = [*find_tests(ROOT / "examples").values(), *find_tests(ROOT / "tests" / "run").values()]
    return [
        shader
        for shader in map(shader_of, paths)
        if all(flag.startswith("--target-") for flag in flags_of(shader.text))
        and not is_opengl_source(shader.text, shader.text)
        and "// outputs: wasm\n" not in shader.text
    ]


def hlsl_shaders():
    paths = [path for folder in ("examples", "tests/run") for path in find_hlsl_tests(ROOT / folder).values()]
    return [
        shader_of(path, [flag for flag in flags_of(read_test(path)) if not flag.startswith("--target-")])
        for path in paths
    ]


@pytest.fixture(scope="module", params=[glsl_shaders, hlsl_shaders], ids=["glsl", "hlsl"])
def shaders(request):
    found = request.param()
    assert found
    return found * math.ceil(LEAST_SHADERS / len(found))


def errors_of(compiler, folder, mutants, *flags):
    """Compiles pairs of a shader and its changed text. Gives each one's path and errors."""
    paths = [Path(f"m{index}{shader.suffix}") for index, (shader, _) in enumerate(mutants)]
    by_flags = defaultdict(list)
    for path, (shader, text) in zip(paths, mutants, strict=True):
        (folder / path).write_text(text)
        by_flags[shader.flags].append(path)
    common = [
        *flags,
        "-j1",
        f"--target-env={ENVIRONMENT}",
        "-I",
        ROOT / "examples",
        "-I",
        ROOT / "tests" / "run",
    ]
    errors = defaultdict(list)
    for own_flags, group in by_flags.items():
        outcome = compiler.run([*common, *own_flags, *group], cwd=folder, statuses=(0, 1))
        assert "internal-error" not in outcome.stderr
        for name, line, column, message in ERROR.findall(outcome.stderr):
            errors[name].append((int(line), int(column), message))
    return [(folder / path, errors[path.name]) for path in paths]


def test_exactly_the_unknown_names_are_reported(shaders, compiler, tmp_path):
    choices = random.Random(1)
    mutants, expectations = [], []
    for shader in shaders * 3:
        names = shader.used_names()
        planted = {
            token: f"unknown{index}" for index, token in enumerate(choices.sample(names, min(len(names), 5)))
        }
        text = shader.replacing(planted)
        mutants.append((shader, text))
        starts = sorted(text.index(name) for name in planted.values())
        expectations.append([(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)) for at in starts])
    assert sum(map(len, expectations)) > 300

    results = errors_of(compiler, tmp_path, mutants, "-fsyntax-only")
    for (path, errors), places in zip(results, expectations, strict=True):
        assert sorted(error[:2] for error in errors) == places, (path, errors)
        assert all("[undeclared-name]" in error[2] for error in errors), (path, errors)


def delete(shader, choices):
    return shader.replacing({choices.choice(shader.tokens): " "})


def delete_brace(shader, choices):
    return shader.replacing({choices.choice([token for token in shader.tokens if token[1] in "{}"]): ""})


def insert(shader, choices):
    place, extra = choices.choices(shader.tokens, k=2)
    return shader.replacing({place: f" {extra[1]} {place[1]}"})


@pytest.mark.parametrize(("mutate", "least_share"), [(delete, 0.95), (delete_brace, 0.95), (insert, 0.88)])
def test_one_wrong_token_gives_one_error(mutate, least_share, shaders, toolchain, compiler, tmp_path):
    choices = random.Random(2)
    mutants = [(shader, mutate(shader, choices)) for shader in shaders * MUTANTS_OF_EACH]
    counts = []
    for path, errors in errors_of(compiler, tmp_path, mutants, "-c"):
        if output := batch_output(tmp_path, path):
            assert not errors, path
            is_scalar = is_hlsl(shaders[0].flags) or uses_scalar_layout(path.read_text())
            toolchain.validate(output.read_bytes(), ENVIRONMENT, is_scalar)
        elif errors:
            counts.append(len(errors))
    assert len(counts) > len(mutants) / 2
    # One-line methods and templates give indentation less to say about a lost brace.
    allowance = 0.05 if mutate is delete_brace and is_hlsl(shaders[0].flags) else 0
    assert counts.count(1) / len(counts) >= least_share - allowance
