"""A bot for Party: it reads a state on each line, and writes an input for each.

Against the autopilot:  coil match --bot "python3 party_bot.py" --bot pilot
"""

import json
import sys

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose_move(view):
    middle = len(view) // 2
    foods = [(x, y) for y, row in enumerate(view) for x, cell in enumerate(row) if cell == "*"]

    def cost(move):
        x, y = middle + MOVES[move][0], middle + MOVES[move][1]
        nearest = min((abs(x - food_x) + abs(y - food_y) for food_x, food_y in foods), default=0)
        return (view[y][x] not in ".*", nearest)

    return min(MOVES, key=cost)


for line in sys.stdin:
    state = json.loads(line)
    if "view" in state:
        print(choose_move(state["view"]), flush=True)
