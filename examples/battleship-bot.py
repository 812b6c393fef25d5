"""A Battleship bot that only chooses its moves, under any rules. See docs/bots.md.

    gridplay arena battleship --player "exec:python3 examples/battleship-bot.py" --vs normal
"""

import json
import sys


def choose_move(view):
    """Shoots beside the most hits; failing that, on a chequerboard, which no ship can slip through."""
    if view["phase"] == "setup":
        return {"type": "quickStart"}
    marks = {(y, x): mark for y, row in enumerate(view["enemy"]["grid"]) for x, mark in enumerate(row)}

    def promise(cell):
        y, x = cell
        beside = [marks.get(near) for near in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]]
        return beside.count("X"), (y + x) % 2, beside.count("?")

    cells = sorted((cell for cell in marks if marks[cell] == "?"), key=promise, reverse=True)
    if view["settings"]["letters"] == "columns":
        cells = [(x, y) for y, x in cells]
    names = [f"{'abcdefghij'[letter]}{number + 1}" for letter, number in cells]
    return {"type": "salvo", "at": names[: view["salvo"]]} if "salvo" in view else {"type": "shoot", "at": names[0]}


for line in sys.stdin:
    print(json.dumps(choose_move(json.loads(line))), flush=True)
