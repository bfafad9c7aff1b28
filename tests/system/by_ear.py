"""Whole games, played from what Orca says. tests/system/orca runs this."""

import itertools
import os
import re
import sys
from pathlib import Path

from listener import Listener

CARD = r"[Tt]he (\w+) of (\w+)"
RANKS = "two three four five six seven eight nine ten jack queen king ace".split()


def counts(secret: str, guess: str) -> tuple[int, int]:
    dead = sum(one == other for one, other in zip(secret, guess, strict=True))
    return dead, len(set(secret) & set(guess)) - dead


def muertos(me: Listener) -> None:
    me.open("--lang", "en")
    me.press("ctrl+Tab")
    me.hear("Muertos y Heridos page tab")
    me.seek("Solo.* checked")
    me.press("Return")
    me.hear("Type four different digits")
    possible = ["".join(digits) for digits in itertools.permutations("0123456789", 4)]
    told = []
    while True:
        guess = possible[len(possible) // 3]
        me.press(*guess, "Return")
        said = me.hear(rf"tried {guess}: ((\d) dead, (\d) wounded)|(WON|LOST).*secret was (\d+)")
        if said[4]:
            break
        told.append(f"{guess}. {said[1]}")
        possible = [
            each for each in possible if counts(each, guess) == (int(said[2]), int(said[3]))
        ]
    assert said[5] in possible and (said[4] == "WON") == (said[5] == guess)

    me.seek(r"Guest: (\d|no) li")
    for number, words in enumerate(told, 1):
        me.press("Down")
        me.hear(f"Guess {number}: {words}")


def read_row(me: Listener, where: str) -> list[tuple[str, str]]:
    """The five cards, going once round from the one in focus."""
    cards = []
    for _ in range(5):
        me.press("Right")
        said = me.hear(rf"{CARD}[^(]*\({where}\)")
        cards.append((said[1], said[2]))
    return cards


def swap(me: Listener) -> None:
    """Gives its loneliest card for the one that best matches the others."""
    me.seek("held by Guest", "Right")
    mine = read_row(me, "held by Guest")
    ranks = [rank for rank, _ in mine]
    give = min(mine, key=lambda card: (ranks.count(card[0]), RANKS.index(card[0])))
    me.seek(f"{give[0]} of {give[1]}", "Right")
    me.press("space", "Up")
    take = max(read_row(me, "in the middle"), key=lambda card: ranks.count(card[0]))
    me.seek(f"{take[0]} of {take[1]}", "Right")
    me.press("space")
    me.hear("After the swap")
    me.press("Down", "Return")


def viuda(me: Listener) -> None:
    me.open("--lang", "en", "--game", "viuda", "--seed", "1")
    me.press("Return")
    story = ""
    while True:
        said = me.hear("Your turn|You must swap|loses? a chip")
        story += said.string
        if "chip" in said[0]:
            break
        if "takes the widow" not in story:
            me.press("w")
        elif said[0] == "Your turn" and story.count("Your turn") > 2:
            me.press("k")
        else:
            swap(me)
    story += me.rest(2)

    # The log has each line of the round, and none of them went unspoken.
    lines = [me.seek(r"Moves so far tree\.? (.+)")[1]]
    while not lines[-1].startswith("Round 1"):
        me.press("Up")
        lines.append(me.hear(".+")[0].strip())
    missed = [line for line in lines[:-1] if line.rstrip(".") not in story]
    assert len(lines) > 10 and not missed, missed


def negocios(me: Listener) -> None:
    me.open("--lang", "en", "--game", "monopolio", "--seed", "1")
    me.seek("Original.*selected")
    me.seek("Negocios.*selected", "Right")
    me.press("Return")
    story = ""
    while True:
        said = me.hear(r"Guest, choose two dice\.(.*)|wins!|shared win")
        story += said.string
        if said[1] is None:
            break
        ways = re.findall(r"Key (\d): (.*?)(?=Key \d|$)", said[1])
        key, _ = min(ways, key=lambda way: sum(map(way[1].count, ["Bankrupt", "Pay"])))
        me.press(key, "Return")
    turns = [story.count(f"{name} moves") for name in NAMES]
    assert min(turns) > 5 and max(turns) - min(turns) <= 1, turns

    me.seek(r"Round \d+.* label")
    me.press("Down")
    me.hear(r"\$[\d,]+, on square")


def help_in_spanish(me: Listener) -> None:
    me.open("--lang", "es", "--game", "muertos")
    me.press("F1")
    me.hear("read only text.*Muertos y Heridos")
    me.press("Down")
    me.hear("El secreto es un número")
    me.press("Escape", "ctrl+comma")
    me.seek("Tamaño del texto combo box.*100")
    me.press("Down")
    me.hear("125")


NAMES = ["Guest", "Jaguar", "Tecolote", "Coyote"]
SCENES = {scene.__name__: scene for scene in [muertos, viuda, negocios, help_in_spanish]}

if __name__ == "__main__":
    listener = Listener(Path(os.environ["TRANSCRIPT"]))
    try:
        for name in sys.argv[1:] or SCENES:
            print(f"== {name} ==", flush=True)
            SCENES[name](listener)
    finally:
        listener.leave()
