"""A short game in a second engine. Playwright needs a Firefox of its own, so this speaks BiDi."""

import json
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from lpeli.harness import square_centre
from lpeli.reference import move_odds
from support.hands import disc_move, path_of
from support.programs import give_up
from support.saves import read
from support.web import position_in

SAYS = """new Promise(function look(done) {
    const said = document.querySelector("#prompt").textContent;
    /%s/.test(said) ? done(said) : setTimeout(look, 20, done);
})"""


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        return answer["result"]["value"]

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])

    def press(self, key):
        self.act("key", [{"type": way, "value": key} for way in ("keyDown", "keyUp")])

    def drag(self, squares):
        box = "JSON.stringify(document.querySelector('canvas').getBoundingClientRect())"
        box = json.loads(self.evaluate(box))
        zoom = box["width"] / 320
        first, *rest = (
            {"type": "pointerMove", "x": int(box["x"] + x * zoom), "y": int(box["y"] + y * zoom)}
            for x, y in map(square_centre, squares)
        )
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        self.act("pointer", [first, down, *rest, up])


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        give_up("Firefox on PATH")
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if "BiDi listening" in line).split()[-1]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_game_by_mouse_is_won_and_saved(firefox, url):
    firefox.go(url)
    firefox.evaluate(SAYS % "How to play")
    firefox.press("m")
    while "YOU WIN" not in firefox.evaluate(SAYS % "Move your L|YOU WIN"):
        position = position_in(firefox.evaluate("document.querySelector('#position').textContent"))
        move = max(move_odds(position, 5))
        for squares in filter(None, [path_of(move.other), disc_move(position, move)]):
            firefox.drag(squares)
        firefox.press(" ")
    assert read(firefox.evaluate("localStorage['l-peli.save']").encode()).scores == (1, 0)
