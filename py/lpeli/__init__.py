"""L-peli. The public API is what `lpeli.reference` and `lpeli.toolchain` export."""

__version__ = "1.1"
RELEASE_DATE = (2026, 12, 29)  # stamped into $VER: and disk images, so builds are reproducible
