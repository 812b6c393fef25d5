"""A Battleship bot. Give it a server's address to play the computer, or an invitation link to play its sender.

    python3 examples/battleship.py http://127.0.0.1:4747
"""

import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, _, invite = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:4747").partition("#")
headers = {}


def call(path, body=None):
    """A GET, or with a body a POST."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{server.rstrip('/')}/api/v1{path}", data, headers)) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    except (OSError, ValueError):
        sys.exit(f"No Gridplay server answers at {server}. Start a server with: npm start -- serve")


def choose_cell(view):
    """A hidden cell beside the most hits; failing that, one of a chequerboard, which no ship can slip through."""
    marks = {(y, x): mark for y, row in enumerate(view["enemy"]["grid"]) for x, mark in enumerate(row)}

    def promise(cell):
        y, x = cell
        beside = [marks.get(near) for near in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]]
        return beside.count("X"), (y + x) % 2, beside.count("?")

    y, x = max((cell for cell in marks if marks[cell] == "?"), key=promise)
    letter, number = (y, x) if view["settings"]["letters"] == "rows" else (x, y)
    return f"{'abcdefghij'[letter]}{number + 1}"


game = call(f"/invites/{invite}", {"name": "Python bot"}) if invite else call("/games", {"game": "battleship"})
headers["Authorization"] = f"Bearer {game['token']}"
path = f"/games/{game['id']}"

while (view := game["view"])["phase"] != "ended":
    if not view["own"]["ready"]:
        game = call(f"{path}/moves", {"type": "quickStart"})
    elif view["turn"] == view["seat"]:
        game = call(f"{path}/moves", {"type": "shoot", "at": choose_cell(view)})
        print(game["events"][0]["at"], game["events"][0]["result"])
    else:
        game = call(f"{path}/events?after={game['version']}&wait=30")

print("I won" if view["winner"] == view["seat"] else "I did not win", "after", len(view["enemy"]["shots"]), "shots.")
