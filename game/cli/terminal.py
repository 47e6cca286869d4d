"""Everything that a command prints goes through here, so that no text can give the terminal orders."""

from collections.abc import Iterable, Sequence

import typer

from game.core.errors import spelt_out


def say(text: object = "", *, err: bool = False) -> None:
    typer.echo(spelt_out(str(text)), err=err)


def usage_error(cause: str, option: str) -> typer.BadParameter:
    return typer.BadParameter(spelt_out(cause), param_hint=option)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, words: int) -> None:
    """The first `words` columns are text and the rest figures. A narrow terminal cuts nothing."""
    from rich.console import Console  # the window opens sooner without these
    from rich.table import Column, Table
    from rich.text import Text

    def plain(cell: object) -> Text:
        """rich would read a string as markup."""
        return Text(spelt_out(str(cell)))

    columns = [
        Column(plain(heading), justify="left" if index < words else "right", overflow="fold")
        for index, heading in enumerate(headings)
    ]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(plain, row))
    console = Console(emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 10_000
    console.print(table)
