"""The sound effects, as notes that the program turns into samples when it starts."""

from pathlib import Path

from lpeli.host import SAMPLE_RATE
from lpeli.pipeline import Art
from lpeli.toolchain import ToolError
from lpeli.toolchain.assembler import Include, Row


def _note(name: str, note: list[float]) -> list[int]:
    if len(note) != 3 or not (0 < note[0] < SAMPLE_RATE / 2 and note[1] >= 1 and 0 < note[2] < 128):
        limits = f"a pitch up to {SAMPLE_RATE / 2:.0f}, a length and a loudness of 1 to 127"
        raise ToolError(f"sounds.toml: each note of {name} needs {limits}")
    pitch, milliseconds, loudness = note
    samples = 2 * round(SAMPLE_RATE * milliseconds / 2000)  # audio DMA reads words
    level = round(256 * loudness)
    return [samples, round(65536 * pitch / SAMPLE_RATE), level, level // samples]


def generate() -> Include:
    include = Include("The sound effects.")
    notes: list[Row] = []
    starts = [0]
    sounds = Art(Path(__file__).with_name("art")).toml("sounds.toml")
    for number, (name, sound) in enumerate(sounds.items(), 1):
        include.constant(f"SOUND_{name.upper()}", number)
        own = [_note(name, note) for note in sound]
        notes += [(note, name) for note in own]
        starts.append(starts[-1] + sum(samples for samples, *_ in own))
    include.constant("NOTE_COUNT", sum(map(len, sounds.values())))
    include.constant("SAMPLE_BYTES", starts[-1])
    comment = "Samples, phase step, 256*loudness, and how much of that each sample loses."
    include.table("notes", comment, "w", "4*NOTE_COUNT", notes)
    comment = "Where each sound's samples start, from sound 1, and then their end."
    include.table("sound_starts", comment, "w", None, [(starts, "")])
    return include


if __name__ == "__main__":
    print(generate())
