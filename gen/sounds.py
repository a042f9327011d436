"""The sound effects, as notes that the program turns into samples when it starts."""

from pathlib import Path

from lpeli.pipeline import Art
from lpeli.toolchain.assembler import Include, Row

PAL_CLOCK = 3_546_895  # audio ticks a second; NTSC's is 0.9% faster
PERIOD = 443
RATE = PAL_CLOCK / PERIOD


def generate() -> Include:
    include = Include("The sound effects.")
    include.constant("SAMPLE_PERIOD", PERIOD)
    notes: list[Row] = []
    starts = [0]
    sounds = Art(Path(__file__).with_name("art")).toml("sounds.toml")
    for number, (name, sound) in enumerate(sounds.items(), 1):
        include.constant(f"SOUND_{name.upper()}", number)
        starts.append(starts[-1])
        for pitch, milliseconds, loudness in sound:
            samples = 2 * round(RATE * milliseconds / 2000)  # audio DMA reads words
            step, level = round(65536 * pitch / RATE), 256 * loudness
            notes.append(([samples, step, level, level // samples], name))
            starts[-1] += samples
    include.constant("NOTE_COUNT", len(notes))
    include.constant("SAMPLE_BYTES", starts[-1])
    comment = "Samples, phase step, 256*loudness, and how much of that each sample loses."
    include.table("notes", comment, "w", "4*NOTE_COUNT", notes)
    comment = "Where each sound's samples start, from sound 1, and then their end."
    include.table("sound_starts", comment, "w", len(starts), [(starts, "")])
    return include


if __name__ == "__main__":
    print(generate())
