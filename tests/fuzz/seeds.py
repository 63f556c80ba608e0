"""Makes the fuzzer's first inputs and its dictionaries from the project's tests and sources."""

import re
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
STAGES = (
    "vert",
    "frag",
    "comp",
    "geom",
    "tesc",
    "tese",
    "mesh",
    "task",
    "rgen",
    "rchit",
    "rahit",
    "rmiss",
    "rint",
)
STAGE_NAMES = {
    "vertex": "vert",
    "tesscontrol": "tesc",
    "tesseval": "tese",
    "geometry": "geom",
    "fragment": "frag",
}
WORD_SOURCES = {
    "glsl": ("front/glsl", "pp"),
    "hlsl": ("front/hlsl", "pp"),
    "wat": ("wasm",),
    "ir": ("ir", "core"),
}
# The real files declare hundreds of functions, which every run would check again.
SHOW = {
    "show.glsl": "layout(binding = 7) buffer Seen { int seen; };\n"
    "#define SHOW(x) seen += int(x)\n#define RT(x) (x)",
    "show.hlsl": "RWStructuredBuffer<int> seen : register(u7, space3);\n"
    "#define SHOW(x) seen[0] += any(x)\n#define RT(x) (x)",
}
INCLUDE = re.compile(r'^#include "(.*)"', re.M)
COMMENT = re.compile(r"^[ \t]*(//(?! file: )|;;).*\n|[ \t]+(//|;;) .*", re.M)
# A statement on one line that declares nothing, so that others do not miss it.
LOOSE_STATEMENT = re.compile(r"    (?!return|break|continue)\w+( ?[-+*/|&]?=|[(.\[]).*;( +//.*)?$")
LINES_OF_A_SLICE = 8


def language_of(name: str, text: str) -> str:
    if name.endswith(".hlsl") or re.search(r"^// file: .*\.hlsl", text, re.M):
        return "hlsl"
    return {".ir": "ir", ".wat": "wat"}.get(Path(name).suffix, "glsl")


def flags_of(text: str) -> list[str]:
    """Each set of flags that a test is compiled with, with a flag and its value as one word."""
    flags = " ".join(re.findall(r"^(?://|;;) flags: (.*)", text, re.M))
    sets = [f"{flags} {more}" for more in ["", *re.findall(r"^// also: (--.*)", text, re.M)]]
    return [re.sub(r"(--limit|--specialize|-HV) ", r"\1=", each).strip() for each in sets]


def hide_constants(text: str, is_hlsl: bool) -> str:
    seen = "seen[0]" if is_hlsl else "seen"
    text = re.sub(
        r"\bRT\((\w*(?:vec|mat|float|int|bool|double)[\dx]*)\([^()]*\)\)",
        rf"((\1){seen})" if is_hlsl else rf"\1({seen})",
        text,
    )
    text = re.sub(r"\bRT\(-?\d+\.\d+\)", f"float({seen})", text)
    return re.sub(r"\bRT\(-?\d+\)", seen, text)


def with_headings(path: Path, text: str) -> str:
    """The test and what it includes, each file after its name."""
    for name in INCLUDE.findall(text):
        if Path(name).name in SHOW:
            text = hide_constants(text, name.endswith("hlsl")).replace(
                f'#include "{name}"', SHOW[Path(name).name]
            )
    if ".stages" in path.suffixes:
        shared, *parts = re.split(r"^#pragma stage (\w+)\n", text, flags=re.M)
        ending = ".hlsl" if path.suffix == ".hlsl" else ""
        stages = zip(parts[::2], parts[1::2], strict=True)
        text = "".join(f"// file: a.{STAGE_NAMES[stage]}{ending}\n{shared}{code}" for stage, code in stages)
    elif path.suffix != ".programs":
        text = f"// file: a{''.join(path.suffixes).replace('.module', '.glsl')}\n{text}"
    for name in dict.fromkeys(
        INCLUDE.findall(text) + [f"{n}.glsl" for n in re.findall(r"^import (\w+);", text, re.M)]
    ):
        found = [folder / name for folder in (path.parent, path.parent.parent) if (folder / name).is_file()]
        text += f"\n// file: {name}\n{found[0].read_text(errors='replace')}" if found else ""
    return text


def slices(text: str) -> Iterator[str]:
    """Versions that each keep a few of the loose statements, and one without the mistakes."""
    lines = text.splitlines(keepends=True)
    is_wrong = ["// error[" in line for line in lines]
    loose = [i for i, line in enumerate(lines) if LOOSE_STATEMENT.match(line) or is_wrong[i]]
    for start in range(0, max(len(loose), 1), LINES_OF_A_SLICE):
        kept = loose[start : start + LINES_OF_A_SLICE]
        others = set(loose).difference(kept)
        yield "".join(line for i, line in enumerate(lines) if i not in others)
        if any(is_wrong[i] for i in kept):
            yield "".join(line for i, line in enumerate(lines) if i not in others and not is_wrong[i])


def seeds_of(path: Path, language: str) -> Iterator[str]:
    whole = path.read_text(errors="replace")
    for text in re.split(r"^// program: .*\n", whole, flags=re.M):
        if text.strip() and language_of(path.name, text) == language:
            for flags in flags_of(text):
                for part in slices(with_headings(path, text)):
                    yield f"{flags}\n{COMMENT.sub('', part)}"


def seeds(language: str) -> list[str]:
    suffixes = {f".{name}" for name in (*STAGES, "stages", "module", "programs", "ir", "wat")}
    paths = sorted(path for path in TESTS.rglob("*") if suffixes.intersection(path.suffixes))
    return list(dict.fromkeys(seed for path in paths for seed in seeds_of(path, language)))


def dictionary(language: str) -> str:
    """In libFuzzer's format: the words of the front end's tables, and those that many tests use."""
    words: set[str] = set()
    for folder in WORD_SOURCES[language]:
        for path in (TESTS.parent / "src" / folder).glob("*.[ch]"):
            words.update(re.findall(r'"([A-Za-z_][\w.]{1,60})"', path.read_text()))
    for seed in seeds(language):
        words.update(re.findall(r"\b[A-Za-z]\w*(?:\d|[A-Z])\w*\b(?=[ (<])", seed, re.A))
    return "".join(f'"{word}"\n' for word in sorted(words) if len(word) < 60)
