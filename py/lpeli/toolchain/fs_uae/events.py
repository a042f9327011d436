"""FS-UAE's input events, numbered in the order of its src/inputevents.def."""

from string import ascii_lowercase

from .._errors import ToolError

MOUSE_RIGHT, MOUSE_DOWN = 3, 4
BUTTONS = {"left": 33, "right": 34}
JOYSTICK = {"up": 62, "down": 63, "left": 60, "right": 61, "fire": 68}
EJECT_DISK, INSERT_FIRST_DISK = 270, 359
SAVE_STATE, RESTORE_STATE = 340, 349

_NAMED_KEYS = {
    **{"Return": 157, "Space": 149, "Esc": 139, "Tab": 140, "BackSpace": 156, "Del": 155},
    **{"Help": 154, "Up": 150, "Down": 151, "Left": 152, "Right": 153},
    **{"Shift": 143, "Ctrl": 141, "Alt": 144, "LeftAmiga": 145, "RightAmiga": 146},
}
_KEYS = {
    **{name.lower(): event for name, event in _NAMED_KEYS.items()},
    **{f"f{number}": 128 + number for number in range(1, 11)},
    **{letter: event for event, letter in enumerate(ascii_lowercase, 158)},
    **{character: event for event, character in enumerate("`1234567890-=\\[];',./", 204)},
}
_KEYS |= {"enter": _KEYS["return"], "\n": _KEYS["return"]}
_KEYS |= {"escape": _KEYS["esc"], " ": _KEYS["space"]}
ALL_KEYS = set(_KEYS.values())
_SHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))


def is_key(name: str) -> bool:
    return name.lower() in _KEYS


def key_event(name: str) -> int:
    if name in _SHIFTED:
        raise ToolError(f"{name} is no key, but Shift and {_SHIFTED[name]}: type it instead")
    if not is_key(name):
        raise ToolError(
            f"{name} is no key: give a character, F1 to F10, or {' '.join(_NAMED_KEYS)}"
        )
    return _KEYS[name.lower()]


def keys_for(character: str) -> list[int]:
    """What is held down to type it on a US keyboard."""
    if not character.isascii() or not is_key(key := _SHIFTED.get(character, character)):
        raise ToolError(f"a US keyboard has no {character!r}")
    return [_KEYS["shift"]] * (character.isupper() or character in _SHIFTED) + [key_event(key)]
