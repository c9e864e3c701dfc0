"""Readers for the fields of a GPU's instructions and packets."""

# An instruction or packet, as a list of 32-bit words.
Words = list[int]


def bits(word: int, low: int, count: int = 1) -> int:
    return word >> low & ((1 << count) - 1)


def quad(words: Words, index: int, alignment: int = 1) -> int:
    """The 64-bit value at word `index` of an instruction, without the flag bits below `alignment`."""
    return (words[index] | words[index + 1] << 32) & -alignment
