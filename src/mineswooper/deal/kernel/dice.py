"""The kernel's random number generator: SplitMix64, as in `mineswooper.deal.chance`, but one number
at a time.
"""

from mineswooper.support import cython

ALL_BITS = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
GAMMA = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
FIRST_MIX = cython.declare(cython.ulonglong, 0xBF58476D1CE4E5B9)
SECOND_MIX = cython.declare(cython.ulonglong, 0x94D049BB133111EB)


@cython.final
@cython.cclass
class Dice:
    state: cython.ulonglong

    @cython.cfunc
    @cython.nogil
    def word(self) -> cython.ulonglong:
        self.state = (self.state + GAMMA) & ALL_BITS
        word: cython.ulonglong = ((self.state ^ (self.state >> 30)) * FIRST_MIX) & ALL_BITS
        word = ((word ^ (word >> 27)) * SECOND_MIX) & ALL_BITS
        return word ^ (word >> 31)

    @cython.cfunc
    @cython.nogil
    def below(self, limit: cython.int) -> cython.int:
        span: cython.ulonglong = limit
        return ((self.word() >> 24) * span) >> 40

    @cython.cfunc
    @cython.nogil
    def fraction(self) -> cython.double:
        return (self.word() >> 11) / 9007199254740992.0
