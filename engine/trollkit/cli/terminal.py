"""The prompt of `play` in a real terminal: history, completion, and questions."""

from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, WordCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory

from trollkit.report.text import harmless
from trollkit.table.asking import Prompt


class _Words(Completer):
    def __init__(self, words: Callable[[], dict[str, list[str]]]) -> None:
        self.words = words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, start = document.text_before_cursor.lstrip().rpartition(" ")
        for word in dict.fromkeys(self.words()["names" if before and before != "help" else "commands"]):
            if word.lower().startswith(start.lower()):
                yield Completion(harmless(word), -len(start))


class Terminal:
    def __init__(self, words: Callable[[], dict[str, list[str]]]) -> None:
        self._commands: PromptSession[str] = PromptSession(completer=_Words(words), complete_while_typing=False)
        # An answer is wiped once it is given, and has no history, so the next player can't read a secret one.
        self._answers: PromptSession[str] = PromptSession(
            history=DummyHistory(), erase_when_done=True, complete_while_typing=False
        )

    def command(self) -> str:
        return self._commands.prompt("> ")

    def answer(self, prompt: Prompt) -> str:
        if prompt.dice:
            text = f"{prompt.who}: {prompt.text}. Faces [Enter to roll them here]: "
        else:
            text = f"{prompt.who}: {prompt.text}\n  {prompt.offer}\n  [Enter for {prompt.options[prompt.default]}]: "
        options = WordCompleter([harmless(option) for option in prompt.options], ignore_case=True, sentence=True)
        return self._answers.prompt(harmless(text), completer=options)
