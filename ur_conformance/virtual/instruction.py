"""Fields of the command streamer's instructions, which are lists of 32-bit words."""

Words = list[int]


def bits(word: int, low: int, count: int = 1) -> int:
    return word >> low & ((1 << count) - 1)


def quad(words: Words, index: int, alignment: int = 1) -> int:
    """Read 64 bits from word `index`. The bits below `alignment` hold flags, and are cleared."""
    return (words[index] | words[index + 1] << 32) & -alignment
