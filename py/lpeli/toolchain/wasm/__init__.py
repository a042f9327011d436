"""A bare 68000 for a web page: Musashi, compiled to WebAssembly."""

from ._musashi import WebCpu, web_cpu

__all__ = ["WebCpu", "web_cpu"]
