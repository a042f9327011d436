"""Writing LhA archives: level 1 headers and the -lh5- method. PyPI has only readers."""

import heapq
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import date

_WINDOW = 8191
_SHORTEST_MATCH, _LONGEST_MATCH = 3, 256
_TRIES = 64  # earlier places compared for each match
_BLOCK = 16000  # tokens
_LONGEST_CODE = 16
_LITERALS = 256

Token = tuple[int, int]  # a literal or a match's length code, and the match's distance less one


def _tokens(data: bytes) -> Iterator[Token]:
    places: dict[bytes, list[int]] = defaultdict(list)
    at = 0
    while at < len(data):
        length, distance = 1, 0
        ahead = data[at : at + _LONGEST_MATCH]
        for place in reversed(places[ahead[:_SHORTEST_MATCH]][-_TRIES:]):
            size = _SHORTEST_MATCH if length == 1 else length + 1
            while (
                size <= len(ahead)
                and at - place <= _WINDOW
                and data.startswith(ahead[:size], place)
            ):
                length, distance, size = size, at - place, size + 1
        yield (_LITERALS + length - _SHORTEST_MATCH, distance - 1) if distance else (data[at], 0)
        for place in range(at, at + length):
            places[data[place : place + _SHORTEST_MATCH]].append(place)
        at += length


def _code_lengths(counts: Mapping[int, int]) -> list[int]:
    """Huffman code lengths by symbol. A lone symbol would need a special form, so there are two."""
    heap = [(count, [symbol]) for symbol, count in ({0: 1, 1: 1} | dict(counts)).items()]
    lengths = [0] * (max(symbol for _, (symbol,) in heap) + 1)
    heapq.heapify(heap)
    while len(heap) > 1:
        (a, left), (b, right) = heapq.heappop(heap), heapq.heappop(heap)
        for symbol in left + right:
            lengths[symbol] += 1
        heapq.heappush(heap, (a + b, left + right))
    if max(lengths) > _LONGEST_CODE:
        return _code_lengths({symbol: count // 2 + 1 for symbol, count in counts.items()})
    return lengths


def _codes(lengths: list[int]) -> dict[int, str]:
    codes, code, width = {}, 0, 0
    for length, symbol in sorted((n, symbol) for symbol, n in enumerate(lengths) if n):
        code <<= length - width
        codes[symbol], code, width = f"{code:0{length}b}", code + 1, length
    return codes


def _small_table(lengths: list[int], count_bits: int, *, has_gap: bool) -> str:
    fields = [f"{n:03b}" if n < 7 else "1" * (n - 4) + "0" for n in lengths]
    if has_gap and len(fields) >= 3:
        fields.insert(3, "00")  # how many unused symbols are skipped here
    return f"{len(lengths):0{count_bits}b}" + "".join(fields)


def _block(tokens: list[Token]) -> str:
    lengths = _code_lengths(Counter(symbol for symbol, _ in tokens))
    described = [length + 2 if length else 0 for length in lengths]
    meta_lengths = _code_lengths(Counter(described))
    far_lengths = _code_lengths(Counter(d.bit_length() for s, d in tokens if s >= _LITERALS))
    codes, meta_codes, far_codes = map(_codes, (lengths, meta_lengths, far_lengths))

    bits = [f"{len(tokens):016b}", _small_table(meta_lengths, 5, has_gap=True)]
    bits += [f"{len(lengths):09b}", *(meta_codes[symbol] for symbol in described)]
    bits.append(_small_table(far_lengths, 4, has_gap=False))
    for symbol, distance in tokens:
        bits.append(codes[symbol])
        if symbol >= _LITERALS:
            bits += [far_codes[distance.bit_length()], f"{distance:b}"[1:]]
    return "".join(bits)


def _compress(data: bytes) -> bytes:
    tokens = list(_tokens(data))
    bits = "".join(_block(tokens[at : at + _BLOCK]) for at in range(0, len(tokens), _BLOCK))
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


def _crc16(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0xA001 * (crc & 1)
    return crc


def _member(path: str, data: bytes, day: date) -> bytes:
    *folders, name = path.encode("latin-1").split(b"/")
    packed = min(data, _compress(data), key=len)
    method = b"-lh0-" if packed is data else b"-lh5-"
    extension = b"\x02" + b"".join(f + b"\xff" for f in folders) + b"\0\0" if folders else b""
    dos_date = (day.year - 1980) << 9 | day.month << 5 | day.day
    sizes = (len(packed) + len(extension), len(data))
    header = method + struct.pack("<LLHHBBB", *sizes, 0, dos_date, 0, 1, len(name)) + name
    header += struct.pack("<HcH", _crc16(data), b"A", len(extension))
    return bytes([len(header), sum(header) & 0xFF]) + header + extension + packed


def archive(files: Mapping[str, bytes], day: date) -> bytes:
    """The files by path, all dated `day`, with the Amiga's default protection bits."""
    return b"".join(_member(path, data, day) for path, data in files.items()) + b"\0"
