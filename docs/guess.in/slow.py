# Codeforces 1396B: take a stone from a pile other than the one that was just taken from.
import sys
from functools import cache

# The usual limit is reached at about 250 stones.
sys.setrecursionlimit(10**5)

@cache
def wins(piles, held):
    return any(not wins(tuple(sorted(piles[:i] + (held,) + piles[i + 1:])), pile - 1)
               for i, pile in enumerate(piles) if pile > 0)

for _ in range(int(input())):
    input()
    print("T" if wins(tuple(map(int, input().split())), 0) else "HL")
