"""What a file cannot tell, and the user's answers.

A reader asks with `Answers.get`. Where there is no answer yet, that raises the question: the app shows it
and loads again with the answer, and a command exits with the option that gives it.
"""

import shlex
from dataclasses import dataclass, field

from modeling.errors import UserError


@dataclass
class Question(UserError):
    key: str
    text: str
    choices: dict[str, str] = field(default_factory=dict)  # value to label; empty for typed text
    file: str = ""  # where the answer holds for one file only
    suggestion: str = ""

    @property
    def full_key(self) -> str:
        return f"{self.file}:{self.key}" if self.file else self.key

    def __str__(self) -> str:
        options = " or ".join(f"--answer {shlex.quote(f'{self.key}={value}')}" for value in self.choices or ["..."])
        return f"{self.file + ': ' if self.file else ''}{self.text} Give {options}."


@dataclass
class Answers:
    given: dict[str, str] = field(default_factory=dict)  # by `key`, or by `file:key` for one file

    def get(self, question: Question) -> str:
        answer = self.given.get(question.full_key, self.given.get(question.key, "")).strip()
        if not answer or (question.choices and answer not in question.choices):
            raise question
        return answer
