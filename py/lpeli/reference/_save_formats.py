"""The settings of each released save format: its keys, and their values with the default first."""

_STYLES = "plain field tricky"
_FORMAT_1 = {
    "language": "English Finnish",
    "sound": "on off",
    "level": "1 2 3 4 5 practice",
    "players": "1 0 2",
    "style": _STYLES,
    "blue-style": _STYLES,
    "coach": "off on",
    "puzzles": "win1 win2 win3 win4 win5 only-move",
}
_FORMAT_2 = _FORMAT_1 | {
    "level": "1 2 3 4 5 practice auto",
    "autosave": "on off",
    "pace": "quick slow",
    "move-limit": "20 50 none",
}

# Players have files of each, so an entry is never edited.
RELEASED_SAVE_FORMATS = (_FORMAT_1, _FORMAT_2)
# Raise this when a line other than a setting changes. A change of settings is noticed by itself.
LEAST_SAVE_VERSION = 3
