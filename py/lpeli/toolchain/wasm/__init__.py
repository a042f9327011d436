"""A bare 68000 for a web page: Musashi, compiled to WebAssembly."""

from ._musashi import web_cpu

__all__ = ["web_cpu"]
