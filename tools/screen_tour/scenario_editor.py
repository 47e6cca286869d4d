"""From an empty table to a scenario in a pack."""

from game.core.plane import Point
from game.ui.battle.editor.screen import ScenarioEditor
from screen_tour.input_driver import InputDriver


def editor_of(driver: InputDriver) -> ScenarioEditor:
    return next(scene for scene in driver.app.scenes if isinstance(scene, ScenarioEditor))


def drag_on_table(driver: InputDriver, start: Point, end: Point) -> None:
    driver.app.draw()
    (x, y), (to_x, to_y) = map(editor_of(driver).table.camera.to_screen, (start, end))
    driver.drag((round(x), round(y)), (round(to_x), round(to_y)))


def click_table(driver: InputDriver, *spots: Point) -> None:
    for spot in spots:
        drag_on_table(driver, spot, spot)


def empty_scenario(driver: InputDriver) -> None:
    driver.press("Scenarios", "New scenario")


def scenario_ships(driver: InputDriver) -> None:
    empty_scenario(driver)
    click_table(driver, (4, 10), (4, 14))
    driver.press("Owner right", "Class right")
    click_table(driver, (31, 12), (31, 12))


def scenario_terrain(driver: InputDriver) -> None:
    scenario_ships(driver)
    driver.press("Terrain", "Beacon")
    click_table(driver, (26, 5))
    driver.press("Station")
    click_table(driver, (17, 13))


def scenario_goals(driver: InputDriver) -> None:
    scenario_terrain(driver)
    driver.press("Goals", "Hold", "Capture", "Reach")


def scenario_arrivals(driver: InputDriver) -> None:
    scenario_goals(driver)
    driver.press("Arrivals", "Send it in a new wave", "Wave 1 Add the ship above")


def scenario_sides(driver: InputDriver) -> None:
    scenario_ships(driver)
    driver.press("Sides", "Add a player")


def scenario_story(driver: InputDriver) -> None:
    scenario_arrivals(driver)
    driver.press("Story", "Briefing")
    driver.type("The relay has gone quiet, and the last ship to ask why has not come back. Reach the beacon.")


def scenario_saving(driver: InputDriver) -> None:
    scenario_story(driver)
    driver.press("Save as scenario")


VISITS = (
    empty_scenario,
    scenario_ships,
    scenario_terrain,
    scenario_goals,
    scenario_arrivals,
    scenario_sides,
    scenario_story,
    scenario_saving,
)
