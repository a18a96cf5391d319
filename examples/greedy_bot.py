"""A bot over `coil bot`: it takes the safe step that ends nearest to the food.

Where coil is on the path:  python3 greedy_bot.py
In a checkout:              python3 examples/greedy_bot.py npx -y deno task -q coil
"""

import json
import math
import subprocess
import sys

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
OPPOSITES = {"up": "down", "right": "left", "down": "up", "left": "right"}


def choose_move(state):
    body, food = state["body"], state["items"][0]

    def cost(move):
        x, y = body[0][0] + MOVES[move][0], body[0][1] + MOVES[move][1]
        inside = 0 <= x < state["width"] and 0 <= y < state["height"]
        # The tail moves out of the way.
        if not inside or [x, y] in body[:-1]:
            return math.inf
        return abs(food["x"] - x) + abs(food["y"] - y)

    return min((move for move in MOVES if move != OPPOSITES[state["heading"]]), key=cost)


coil = sys.argv[1:] or ["coil"]
command = [*coil, "bot", "sandbox", "width=20", "height=20", "--seed", "1"]

with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    state = json.loads(game.stdout.readline())
    while state["status"] == "running" and state["step"] < 10_000:
        print(choose_move(state), file=game.stdin, flush=True)
        state = json.loads(game.stdout.readline())

print(f"Scored {state['score']} in {state['step']} steps")
