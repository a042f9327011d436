"""Input for `lpeli tool boot`, written one event a line."""

import re
from collections.abc import Callable
from pathlib import Path

from lpeli import toolchain
from lpeli.toolchain import ToolError
from lpeli.toolchain.fs_uae import events as known

EVENTS = (
    "wait SECONDS, frames N, key NAME, type TEXT, move RIGHT DOWN, click [right], hold [WAY...],"
    " screenshot FILE.png or expect FILE.png"
)
Event = Callable[["toolchain.Emulator"], object]
_NUMBER = re.compile(r"-?\d{1,3}", re.ASCII)
_FRAMES = re.compile(r"\d{1,5}", re.ASCII)
_SECONDS = re.compile(r"\d{0,3}\.?\d{1,3}", re.ASCII)


def parse_boot_script(text: str, name: str) -> list[Event]:
    """Raises ToolError for the first wrong line, so before anything is booted."""
    events = []
    for number, line in enumerate(text.splitlines(), 1):
        verb, rest = [*line.split(maxsplit=1), "", ""][:2]
        if not verb or verb.startswith("#"):
            continue
        try:
            events.append(_event(verb.lower(), rest.strip()))
        except ToolError as error:
            raise ToolError(f"{name}:{number}: {error}") from error
    return events


def _event(verb: str, rest: str) -> Event:
    bare = re.split(r"(?:^|\s)#", rest)[0].strip()
    match verb, bare.lower().replace(",", " ").split():
        case "wait", [seconds] if _SECONDS.fullmatch(seconds):
            return lambda amiga: amiga.wait(float(seconds))
        case "frames", [frames] if _FRAMES.fullmatch(frames):
            return lambda amiga: amiga.run(int(frames))
        case "key", [key] if known.is_key(key):
            return lambda amiga: amiga.press(key)
        case "type", _ if rest:
            return lambda amiga: amiga.type(rest)
        case "move", [right, down] if _NUMBER.fullmatch(right) and _NUMBER.fullmatch(down):
            return lambda amiga: amiga.move_mouse(int(right), int(down))
        case "click", [] | ["left"] | ["right"] as button:
            return lambda amiga: amiga.click(*button)
        case "hold", ways if set(ways) <= set(known.JOYSTICK):
            return lambda amiga: amiga.hold(*ways)
        case "screenshot", _ if bare.lower().endswith(".png"):
            return lambda amiga: amiga.screenshot(Path(bare))
        case "expect", _ if bare.lower().endswith(".png"):
            return lambda amiga: amiga.expect_picture(bare)
    raise ToolError(f"not one of {EVENTS}: {f'{verb} {rest}'[:60]}")
