"""Compares the compiler's messages with those that a test's comments state."""

import re
from dataclasses import dataclass
from pathlib import Path

HEAD = r"// (error|warning|note)(?:@(?:([+-]\d+)|(?:([^\s:]+):)?(\d+)))?(?:\[([\w-]+)\])?:"
STATED = re.compile(rf"{HEAD}(.*?)(?=// (?:error|warning|note)[@\[:]|$)")
PRINTED = re.compile(r"^(\S.*?):(\d+):\d+: (error|warning|note): (.*?)(?: \[([\w-]+)\])?$", re.M)
WITHOUT_PLACE = re.compile(r"^(?:[^\s:|]+: )?(?:error|warning): .*", re.M)


@dataclass(frozen=True)
class Message:
    file: str
    line: int
    severity: str
    name: str | None
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.text}" + (
            f" [{self.name}]" * bool(self.name)
        )

    def is_met_by(self, printed: "Message") -> bool:
        same_place = (self.file, self.line) == (printed.file, printed.line)
        same_kind = (self.severity, self.name) == (printed.severity, printed.name)
        return same_place and same_kind and self.text in printed.text


def stated_messages(file_name: str, source: str) -> list[Message]:
    messages = []
    for number, line in enumerate(source.split("\n"), 1):
        for severity, offset, file, absolute, name, text in STATED.findall(line):
            place = int(absolute) if absolute else number + int(offset or 0)
            messages.append(
                Message(Path(file or file_name).name, place, severity, name or None, text.strip())
            )
    return messages


def printed_messages(stderr: str) -> list[Message]:
    return [
        Message(Path(file).name, int(line), severity, name or None, text)
        for file, line, severity, text, name in PRINTED.findall(stderr)
    ]


def differences(stated: list[Message], stderr: str) -> list[str]:
    """Errors and warnings must match one to one. Notes that are not stated are allowed."""
    unmatched = printed_messages(stderr)
    problems = []
    # The longest texts choose first, so that a vague one does not take a precise one's message.
    for wanted in sorted(stated, key=lambda message: -len(message.text)):
        if found := next((message for message in unmatched if wanted.is_met_by(message)), None):
            unmatched.remove(found)
        else:
            problems.append(f"missing: {wanted}")
    problems += [f"unexpected: {message}" for message in unmatched if message.severity != "note"]
    return problems + [f"unexpected: {line}" for line in WITHOUT_PLACE.findall(stderr)]
