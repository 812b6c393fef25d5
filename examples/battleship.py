"""A Battleship bot that speaks HTTP itself.

Give it a server's address to play the computer, or an invitation link to play its sender.

    python3 examples/battleship.py http://127.0.0.1:4747
"""

import json
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

server, _, invite = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:4747").partition("#")
headers = {}


def call(path, body=None):
    """A GET, or with a body a POST. It tries again while the server is busy or restarting."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{server.rstrip('/')}/api/v1{path}", data, headers)
    while True:
        try:
            with urlopen(request, timeout=45) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code == 429 or refusal.code >= 500:
                time.sleep(int(refusal.headers.get("Retry-After", 1)))
                continue
            problem = json.load(refusal)
            # A move that went through, with only its answer lost, is refused the second time.
            return problem["game"] if problem["code"] == "stale-version" else sys.exit(problem["detail"])
        except (OSError, ValueError, HTTPException):
            if not headers:
                sys.exit(f"No Gridplay server answers at {server}. Start a server with: npm start -- serve")
            time.sleep(1)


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


# With a token from the start, taking the seat is safe to try again too.
headers["Authorization"] = f"Bearer {call('/players', {})['token']}"
game = call(f"/invites/{invite}", {"name": "Python bot"}) if invite else call("/games", {"game": "battleship"})
path = f"/games/{game['id']}"

while (view := game["view"])["phase"] != "ended":
    if not view["own"]["ready"] or view["turn"] == view["seat"]:
        game = call(f"{path}/moves", {**choose_move(view), "version": game["version"]})
        for shot in game["view"]["enemy"]["shots"][len(view["enemy"]["shots"]) :]:
            print(shot["at"], shot["result"])
    else:
        game = call(f"{path}/events?after={game['version']}&wait=30")

print("I won" if view["winner"] == view["seat"] else "I did not win", "after", len(view["enemy"]["shots"]), "shots.")
