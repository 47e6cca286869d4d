"""The work in the editor: its draft, what is selected or in hand, and the way back."""

from dataclasses import dataclass, field
from typing import Literal

from game.battle.content.scenario_placement import WrittenZone
from game.battle.content.spec import Spec
from game.battle.content.table import Terrain, Zone
from game.battle.model.setup import SEAT_COLOURS
from game.core.plane import Point, bearing
from game.modding.scenario_editing import areas, ships
from game.modding.scenario_editing.areas import Piece, PieceKind
from game.modding.scenario_editing.draft import ScenarioDraft
from game.modding.scenario_editing.ships import ShipKey
from game.ui.kit import theme
from game.ui.shell.app import App

Tab = Literal["Ships", "Terrain", "Sides", "Goals", "Arrivals", "Story"]
Selection = ShipKey | Piece | None
_MOST_UNDONE = 200


def colour_of_seat(player: int) -> theme.Rgb:
    return theme.rgb(SEAT_COLOURS[player - 1])


def _scripted_parts(draft: ScenarioDraft) -> int:
    scenario = draft.scenario
    return sum(map(len, (scenario.victory.objectives, scenario.goals, scenario.triggers, scenario.links)))


@dataclass
class Editing:
    app: App
    draft: ScenarioDraft
    tab: Tab = "Ships"
    selected: Selection = None
    adding: PieceKind | None = None
    """What the next click on the table puts down."""
    history: list[tuple[ScenarioDraft, Selection]] = field(default_factory=list)
    _player: int = 1
    _spec: Spec = field(default_factory=lambda: Spec(8, elite=True))

    @property
    def player(self) -> int:
        """Who gets the next ship."""
        return min(self._player, len(self.draft.players))

    @property
    def spec(self) -> Spec:
        """Of the next ship."""
        return self.draft.ruleset.fielded(self.draft.choices(self.player).nearest(self._spec))

    def take_up(self, player: int, spec: Spec) -> None:
        self._player, self._spec = player, spec

    def use(self, draft: ScenarioDraft) -> None:
        if draft.scenario != self.draft.scenario:
            self.history = [*self.history[-_MOST_UNDONE:], (self.draft, self.selected)]
            self.draft = draft

    def use_after_loss(self, draft: ScenarioDraft, *, is_scripted: bool = False) -> None:
        """For a change that takes something away, and whatever named that. A wave `is_scripted` itself."""
        if _scripted_parts(draft) + is_scripted < _scripted_parts(self.draft):
            self.app.toast("The goals and arrivals that depended on it went too. Undo brings them back.")
        self.use(draft)
        self.selected = None

    def undo(self) -> None:
        if self.history:
            self.draft, selected = self.history.pop()
            self.selected = (
                selected if self.tab == ("Ships" if isinstance(selected, ShipKey) else "Terrain") else None
            )

    def open(self, tab: Tab) -> None:
        self.tab, self.selected, self.adding = tab, None, None
        if tab == "Story":
            self._player = 1

    def select(self, thing: Selection) -> None:
        self.selected, self.adding = thing, None
        if thing is not None:
            self.tab = "Ships" if isinstance(thing, ShipKey) else "Terrain"

    def new_heading(self, at: Point) -> float:
        """As its fleet's last ship, or else squarely towards the middle."""
        headings = [ship.heading for ship in self.draft.ships_of(self.player) if ship.heading is not None]
        return headings[-1] if headings else round(bearing(at, self.draft.table.centre) / 90) * 90 % 360

    def put_down(self, at: Point, heading: float | None = None) -> None:
        """The piece in hand, or else the next ship."""
        if self.adding:
            area = areas.new_area(self.draft, self.adding, at)
            self.use(areas.add_area(self.draft, area))
            self.select(areas.piece_of(area))
        else:
            heading = self.new_heading(at) if heading is None else heading
            self.use(ships.add_ship(self.draft, self.player, self.spec, at, heading))

    @property
    def area(self) -> WrittenZone | None:
        return areas.area_of(self.draft, self.selected) if isinstance(self.selected, Terrain | Zone) else None

    def change_area(self, area: WrittenZone) -> None:
        if isinstance(self.selected, Terrain | Zone) and area != self.area:
            self.use(areas.change_piece(self.draft, self.selected, area))
            self.selected = areas.piece_of(area)

    def change_ship(self, **changes: object) -> None:
        if isinstance(self.selected, ShipKey):
            self.use(ships.change_ship(self.draft, self.selected, **changes))

    def remove(self) -> None:
        if isinstance(self.selected, ShipKey):
            self.use_after_loss(ships.remove_ship(self.draft, self.selected))
        elif self.selected:
            self.use_after_loss(areas.remove_piece(self.draft, self.selected))
