"""Writers of top tens in the layouts of the time. They share no code with the recogniser."""

import math
import struct
from dataclasses import dataclass

from formats.crazy import Entry

FIELDS = ("name", "score", "date", "time")
BOM = b"\xef\xbb\xbf"
NAMES = [
    *("Bob", "Ron", "Pat", "No One", "Hey You", "Mary Ann", "Smith, John", "007", "1995", "R2D2"),
    *("Agent 99", "Zoë", "Müller", "x", "-=Ace=-", "Christopher Lee", "Sixteen Letters!", "100"),
    *("1234567890123456", "J.R. Ewing", "Al with 10", "01-01-1995", "09:30a", 'The "Kid" 2'),
]


def real48(score):
    if not score:
        return bytes(6)
    half, exponent = math.frexp(abs(score))
    mantissa = int(half * 2**40) - 2**39 + (score < 0) * 2**39
    return bytes([exponent + 128]) + mantissa.to_bytes(5, "little")


def mks(score):
    real = real48(score)
    return real[3:] + real[:1]


NUMBERS = {
    "int16": struct.Struct("<h").pack,
    "int32": struct.Struct("<i").pack,
    "float": struct.Struct("<f").pack,
    "real48": real48,
    "mks": mks,
}
SPELLINGS = {
    "plain": str,
    "spaces": "{:<16}".format,
    "wide": "{:<20}".format,
    "dots": "{:.<16}".format,
    "screen": lambda name: f"{name:.<15}".ljust(16),
    "flush": "{:>16}".format,
    "right": "{:>5}".format,
    "left": "{:<5}".format,
    "zeros": "{:05}".format,
    "str$": "{: }".format,
    "print": "{: } ".format,
}


@dataclass
class RecordLayout:
    fields: list  # (field, form, size, spelling)
    junk: bytes  # what lies behind counted strings
    unused: int
    ending: str

    def write(self, entries):
        data = b""
        for entry in entries:
            for field, form, size, spelling in self.fields:
                value = getattr(entry, field)
                text = SPELLINGS[spelling](value).encode("cp437")
                if form == "counted":
                    text = bytes([len(text)]) + text
                    data += text + self.junk[len(data) + len(text) : len(data) + 1 + size]
                else:
                    data += text.ljust(size) if form == "padded" else NUMBERS[form](value)
            data += bytes(self.unused)
        return finish(data, self.ending)

    def owned(self, data, entries):
        """The bytes of a file that this layout's own program would look at."""
        ones, zeros = (
            RecordLayout(self.fields, fill * 12000, self.unused, "").write(entries)
            for fill in (b"\1", b"\0")
        )
        return bytes(byte for byte, a, b in zip(data, ones, zeros, strict=False) if a == b)


@dataclass
class TextLayout:
    order: list
    style: str
    spellings: dict
    newline: str
    head: bytes
    ending: str

    def line(self, entry):
        if self.style == "screen":
            name = SPELLINGS["screen"](entry.name)
            return f"{'':18}{name}with{entry.score:5} on {entry.date} at {entry.time}"
        texts = [SPELLINGS[self.spellings.get(f, "plain")](getattr(entry, f)) for f in self.order]
        if self.style == "write":
            pairs = zip(self.order, texts, strict=True)
            return ",".join(text if field == "score" else f'"{text}"' for field, text in pairs)
        if self.style == "zones":
            return "".join(t.ljust(len(t) // 14 * 14 + 14) for t in texts[:-1]) + texts[-1]
        return self.style.join(texts)

    def write(self, entries):
        text = "".join(self.line(entry) + "\n" for entry in entries).replace("\n", self.newline)
        encoding = "utf-8" if self.head == BOM else "cp437"
        return finish(self.head + text.encode(encoding), self.ending)

    def owned(self, data, entries):
        return data.rstrip(b"\x1a\0")


def finish(data, ending):
    if ending == "xmodem":
        return data + b"\x1a" * (-len(data) % 128)
    return data + ending.encode()


def _record_layout(random, order, ending):
    form = random.choice(["counted", "counted", "padded"])
    sizes = {"name": [16, 16, 20, 25, 30, 80, 255], "date": [10, 10, 12, 20], "time": [6, 6, 8, 10]}
    fields = []
    for field in order:
        if field == "score":
            spelling = random.choice(["plain", "right", "left", "zeros", "str$"])
            fields.append((field, random.choice([*NUMBERS, form]), 5, spelling))
        else:
            spellings = ["plain", "plain", "spaces", "dots", "screen"] if field == "name" else []
            fields.append(
                (field, form, random.choice(sizes[field]), random.choice(spellings or ["plain"]))
            )
    junk = random.choice([bytes(12000), b" " * 12000, random.randbytes(12000)])
    unused = random.choice([0, 0, 0, 60]) if form == "padded" else 0
    return RecordLayout(fields, junk, unused, ending)


def random_layout(random):
    order = random.sample(FIELDS, 4) if random.random() < 0.7 else list(FIELDS)
    ending = random.choice(["", "", "\x1a", "xmodem"])
    if random.random() < 0.5:
        return _record_layout(random, order, ending)
    style = random.choice(["\n", "\n", ",", ", ", " ", " ", "", "\t", "write", "zones", "screen"])
    names, scores = ["spaces", "wide", "dots", "flush"], ["right", "left", "zeros", "print"]
    if style in ("write", "zones"):
        names, scores = ["plain"], ["plain" if style == "write" else "print"]
    elif style:
        names, scores = [*names, *["plain"] * 4], [*scores, *["plain"] * 3]
    spellings = {"name": random.choice(names), "score": random.choice(scores)}
    newline = random.choice(["\r\n", "\r\n", "\n", "\r\n\r\n"])
    head = random.choice([b"", b"", b"", b"\r\n", BOM])
    return TextLayout(order, style, spellings, newline, head, ending)


def random_name(random):
    if random.random() < 0.7:
        return random.choice(NAMES)
    codes = [*range(32, 127), *b" ,0123456789" * 3, *range(128, 170)]
    name = bytes(random.choices(codes, k=random.randint(1, 16))).decode("cp437")
    return name.strip().rstrip(". ") or "Jo"  # dots and spaces at the end would be padding


def random_entry(random, name, score):
    date = f"{random.randint(1, 12):02}-{random.randint(1, 28):02}-{random.randint(1991, 2030)}"
    time = f"{random.randint(1, 12):02}:{random.randint(0, 59):02}{random.choice('ap')}"
    return Entry(name, score, date, time)


def random_table(random):
    players = [random_name(random) for _ in range(random.choice([1, 2, 4, 10, 10]))]
    low, high = random.choice([(1, 51), (1, 51), (10, 40), (1, 9)])
    played = random.choice([0, 1, 2, 3, 5, 8, 10, 10, 10, 10])
    scores = sorted((10 * random.randint(low, high) for _ in range(played)), reverse=True)
    nobody = random_entry(random, random.choice(["No One", "Open"]), 0)
    entries = [random_entry(random, random.choice(players), score) for score in scores]
    return (*entries, *[nobody] * (10 - played))
