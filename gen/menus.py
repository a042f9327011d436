"""The menu's pages and rows."""

from pathlib import Path

from lpeli.pipeline import Art, MenuRow, Menus
from lpeli.toolchain.assembler import Include, Row

NO_PLACE = -1


def _place(row: MenuRow) -> str:
    return f"AT_{row.name.upper()}_ROW"


def generate() -> Include:
    pages = Menus(Art(Path(__file__).with_name("art"))).pages
    openers = {row.opens: _place(row) for rows in pages.values() for row in rows if row.opens}
    include = Include("The menu.")
    include.constant("ROW_SETS", 0, "the target is a setting")
    include.constant("ROW_RUNS", 1, "a routine")
    include.constant("ROW_LEADS_ON", 2, "a place")
    include.structure("ROW", TEXT="w", HELP="w", KIND="w", TARGET="l", SHOWN_IF="l")
    include.structure("MENU", FIRST_ROW="l", LENGTH="w", OPENER="l")

    def action(page: str, row: MenuRow) -> tuple[str, str | int]:
        if row.sets:
            return "ROW_SETS", f"{row.name.upper()}_SETTING"
        if row.runs:
            return "ROW_RUNS", row.runs
        return "ROW_LEADS_ON", list(pages).index(row.opens) << 16 if row.opens else openers[page]

    entries: list[Row] = []
    for number, (page, rows) in enumerate(pages.items()):
        records: list[Row] = []
        for index, row in enumerate(rows):
            if (row.sets or row.runs or row.opens) and index == rows.index(row):
                include.constant(f"{row.name.upper()}_ROWS", rows.count(row))
                include.constant(_place(row), number << 16 | index)
            texts = [f"TEXT_{row.name.upper()}_{part}" for part in ("ROW", "HELP")]
            records.append(([*texts, *action(page, row), row.shown_if or 0], ""))
        include.records(f"menu_{number}_rows", f"The page {page}.", "ROW", records)
        entries.append(([f"menu_{number}_rows", len(rows), openers.get(page, NO_PLACE)], page))
    include.records("menus", "By page.", "MENU", entries)
    return include


if __name__ == "__main__":
    print(generate())
