"""Reads the comments with which a test states its flags and inputs."""

import re
import shlex
from dataclasses import dataclass

DIRECTIVE = re.compile(r"// ([a-z][a-z-]*)((?: [\w=@.\[\]]+)*):(?: (.*))?$")


@dataclass(frozen=True)
class Directive:
    """A whole line of the form `// NAME WORD...: TEXT`. Prose starts with a capital, and so is not one."""

    line: int
    name: str
    words: list[str]
    text: str

    def option(self, key: str, default: int) -> int:
        """The number in a word `KEY=N`."""
        stated = (int(word.partition("=")[2]) for word in self.words if word.startswith(f"{key}="))
        return next(stated, default)


def read_directives(source: str) -> list[Directive]:
    matches = ((number, DIRECTIVE.match(line.strip())) for number, line in enumerate(source.split("\n"), 1))
    return [
        Directive(number, match[1], match[2].split(), match[3] or "") for number, match in matches if match
    ]


def texts_of(source: str, name: str) -> list[str]:
    return [directive.text for directive in read_directives(source) if directive.name == name]


def flags_of(source: str) -> list[str]:
    return [flag for text in texts_of(source, "flags") for flag in shlex.split(text)]


def sections(text: str, kind: str) -> tuple[str, dict[str, str]]:
    """What comes before the first line `// KIND: NAME`, and what follows each, by name."""
    head, *rest = re.split(rf"^// {kind}: (.*)\n", text, flags=re.M)
    return head, dict(zip(rest[::2], rest[1::2], strict=True))
