"""Words that agree with their number."""


def counted(number: int, one: str, several: str | None = None) -> str:
    """`1 visit` or `2,000 visits`; `several` is for words that change by more than an s."""
    return f"{number:,} {one if number == 1 else several or one + 's'}"
