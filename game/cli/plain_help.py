"""Help that names what to type, and no Python types."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup


def _without_types(parameters: list[Any]) -> None:
    """typer prints `display_type_rich` beside every parameter, and has no setting to leave it out."""
    for each in parameters:
        if isinstance(each, TyperArgument):
            each.metavar = each.metavar or str(each.name).upper()
        if isinstance(each, TyperArgument) or each.is_flag:
            each.display_type_rich = lambda ctx: None


class _PlainHelp:
    def collect_usage_pieces(self: Any, ctx: Any) -> list[str]:  # noqa: ANN401
        """Help and usage errors both begin here. Braces would suggest a choice of words."""
        parameters = self.get_params(ctx)
        _without_types(parameters)
        pieces: list[str] = super().collect_usage_pieces(ctx)  # type: ignore[misc]
        return [piece.replace("{", "").replace("}", "") for piece in pieces]


class PlainCommand(_PlainHelp, TyperCommand):
    pass


class PlainGroup(_PlainHelp, TyperGroup):
    pass
