"""`python -m tests.web.picture` draws docs/pictures/table.png again."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from pibox.web.serving import LOOPBACK, listen
from tests.web.scenes import ScreenedTable, deck, open_table
from tests.web.threaded import ThreadedBox

PICTURE = Path(__file__).parents[2] / "docs/pictures/table.png"
TEAMS = ("Team Oak", "Team Elm", "Team Ash", "Team Yew")


def photo_finish():
    table = ScreenedTable(4, TEAMS, level="referee", first_dj=3, songs=deck("classics"))
    for wrong in ((1, 3), (4,), (3, 2)):
        table.next_song()
        table.press(2, 4, 1)
        table.host(2)
        table.press(*wrong)
        table.host()
    table.next_song()
    table.race((2, 131_207), (4, 438_517), (1, 650_947), (3, 651_359))
    return table.view


def main():
    with listen(LOOPBACK, 0) as listener, sync_playwright() as playwright:
        box = ThreadedBox(listener)
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            size = {"width": 1600, "height": 900}
            page = browser.new_page(viewport=size, reduced_motion="reduce")
            open_table(page, f"http://{LOOPBACK}:{box.port}/")(photo_finish())
            page.screenshot(path=PICTURE)
        finally:
            box.stop()


if __name__ == "__main__":
    main()
