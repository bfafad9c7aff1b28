"""Whole matches, played by touch in Chromium. SOBREMESA names the program, and if
SOBREMESA_PICTURES names a folder, each scene is left there at each size, light and dark."""

import os
import sqlite3
import unittest
from contextlib import closing
from pathlib import Path

from table import Phone, Table, wait_for

HOSTILE = "<img src=x onerror=alert(1)>"
SIZES = [(320, 568), (844, 390), (390, 844)]


class PhonesTest(unittest.TestCase):
    phones: list[Phone]

    @classmethod
    def setUpClass(cls) -> None:
        cls.phones = []
        for language in ("en-GB", "es-MX", "en-US"):
            cls.phones.append(Phone(language))
            cls.addClassCleanup(cls.phones[-1].browser.quit)

    def lay_table(self, settings: str = "") -> Table:
        self.table = Table(settings)
        self.addCleanup(self.table.close)
        for phone in self.phones:
            self.addCleanup(phone.forget)
        return self.table

    def stored(self, query: str) -> int:
        with closing(sqlite3.connect(Path(self.table.folder.name, "sobremesa.sqlite"))) as data:
            return int(data.execute(query).fetchone()[0] or 0)

    def inspect(self, phone: Phone, scene: str) -> None:
        folder = os.environ.get("SOBREMESA_PICTURES")
        for width, height in SIZES:
            phone.resize(width, height)
            self.assertEqual(phone.faults(), [], f"{scene} at {width}")
            for scheme in ("dark", "light") if folder else ():
                features = [{"name": "prefers-color-scheme", "value": scheme}]
                phone.command("Emulation.setEmulatedMedia", features=features)
                phone.browser.save_screenshot(f"{folder}/{scene}-{width}-{scheme}.png")
        for _ in range(4):
            phone.ask("document.getElementById('size').click()")
        self.assertEqual(phone.ask("getComputedStyle(document.documentElement).fontSize"), "32px")
        for width, height in SIZES:
            phone.resize(width, height)
            self.assertEqual(phone.faults(), [], f"{scene} at {width}, in the largest text")
            if folder:
                phone.browser.save_screenshot(f"{folder}/{scene}-{width}-large.png")
        phone.ask("document.getElementById('size').click()")
        if folder:
            self.table.photograph(Path(folder, f"{scene}-table.png"))

    def test_viuda_survives_a_reload_a_dropped_connection_and_a_kill(self) -> None:
        table = self.lay_table("[viuda]\nchips=1\njokers=true\nlife=true\nwild_by_pot=true\n")
        address = table.gather("viuda", 3)
        english, spanish, hostile = self.phones
        english.join(address, "Ana")
        self.assertEqual(english.text("h1"), "You are in!")
        # Someone who cannot scan types the short address, and then the code.
        spanish.browser.get(address.split("#")[0])
        wait_for(lambda: spanish.offers("code"))
        self.inspect(spanish, "code")
        spanish.type(address.split("#")[1].lower(), "code")
        wait_for(lambda: spanish.offers("name"))
        self.inspect(spanish, "names")
        spanish.type("Íñigo", "name")
        wait_for(lambda: spanish.text("h1") == "¡Ya entraste!")
        hostile.join(address, HOSTILE)

        def mover() -> Phone | bool:
            if self.stored("SELECT count(*) FROM matches"):
                return True
            due = (one for one in self.phones if one.has(".turn") or one.offers("deal"))
            return next(due, False)

        mishaps = [self.reload, self.drop_connection, self.kill_and_resume]
        for turn in range(400):
            phone = wait_for(mover)
            if not isinstance(phone, Phone):
                break
            if phone.offers("deal"):
                self.inspect(phone, "showdown")
                phone.move("deal")
            elif phone.offers("choose") and (mishaps or not phone.offers("knock")):
                self.swap(phone, mishaps.pop(0) if mishaps else None)
            elif phone.offers("knock"):
                self.knock(phone)
            else:
                phone.move("take" if turn == 0 else "pass")
        self.assertEqual(mishaps, [])
        self.assertEqual(self.stored("SELECT count(player) FROM results"), 3)
        wait_for(lambda: "Lugar" in spanish.text("h1") or "Ganaste" in spanish.text("h1"))
        self.assertEqual(hostile.text("#name"), HOSTILE)
        for phone in self.phones:
            self.assertFalse(phone.has('img[src="x"]'))

    def knock(self, phone: Phone) -> None:
        before = phone.ask("document.body.dataset.number")
        phone.tap("knock")
        wait_for(
            lambda: phone.offers("sure") or phone.ask("document.body.dataset.number") != before
        )
        if phone.offers("sure"):
            self.inspect(phone, "doubt")
            phone.move("sure")

    def swap(self, phone: Phone, mishap: object) -> None:
        phone.tap("choose", 0)
        wait_for(lambda: phone.has('[aria-pressed="true"]'))
        if callable(mishap):
            hand = phone.text("main")
            mishap(phone)
            wait_for(lambda: phone.offers("choose") and phone.has(".turn"))
            self.assertEqual(phone.text("main"), hand)
            if not phone.has('[aria-pressed="true"]'):
                phone.tap("choose", 0)
                wait_for(lambda: phone.has('[aria-pressed="true"]'))
        phone.tap("choose", -1)
        wait_for(lambda: phone.offers("swap"))
        if mishap:
            self.inspect(phone, "swap")
        phone.move("swap")

    def reload(self, phone: Phone) -> None:
        phone.browser.refresh()

    def drop_connection(self, phone: Phone) -> None:
        phone.set_offline(True)
        wait_for(lambda: phone.has(".away") and phone.text("#offline"))
        phone.set_offline(False)

    def kill_and_resume(self, phone: Phone) -> None:
        moves = int(str(phone.ask("document.body.dataset.number")))
        wait_for(lambda: self.stored("SELECT max(moves) FROM saves") == moves)
        self.table.kill()
        wait_for(lambda: all(one.has(".away") for one in self.phones))
        self.table.gather("viuda", 3)

    def test_a_duel_is_joined_by_the_code_on_the_screen(self) -> None:
        table = self.lay_table("[muertos]\nmode=1\ntyped_duel=true\n")
        table.open("--game", "muertos")
        table.press("ctrl+p")
        address = wait_for(table.scan)
        first, second = self.phones[:2]
        first.join(address, "Ana")
        second.join(address, "Beto")
        self.inspect(second, "waiting")
        table.press("Return", "phones")
        table.press("Return")
        wait_for(lambda: first.offers("code"))
        for digit in "9876":
            first.tap(digit)
        wait_for(lambda: first.text("output").split() == ["•"] * 4)
        first.move("code")
        second.enter("0123")
        first.enter("3012")
        second.enter("9867")
        first.enter("0123")
        wait_for(lambda: second.offers("code"))
        self.assertIn("2 muertos, 2 heridos", " ".join(second.text().split()))
        self.inspect(second, "duel")
        second.enter("1234")
        wait_for(lambda: first.text("h1") == "You won!" and second.text("h1") == "Perdiste")
        self.inspect(first, "won")

    def test_a_contest_ends_with_everyones_place(self) -> None:
        address = self.lay_table("[muertos]\ncontest_rounds=1\n").gather("muertos", 3)
        for phone, name in zip(self.phones, ("Ana", "Beto", HOSTILE), strict=True):
            phone.join(address, name)
        self.phones[0].enter("9586")
        for life in range(7):
            for phone in self.phones[1:]:
                phone.enter("1234")
            if life == 5:
                self.type_slips(self.phones[1])
        wait_for(lambda: self.phones[1].text("h1") == "Lugar 2 de 3")
        self.assertEqual(self.phones[0].text("h1"), "You won!")
        self.inspect(self.phones[1], "placed")

    def type_slips(self, phone: Phone) -> None:
        for keys, marked, note in (
            (("1", "2", "1"), 2, "Hay una cifra repetida."),
            (("erase", "3", "4"), 4, "Ya probaste ese número."),
        ):
            for key in keys:
                phone.tap(key)
            wait_for(lambda note=note: phone.text(".keypad small") == note)
            self.assertEqual(phone.ask("document.querySelectorAll('.slip').length"), marked)
        self.inspect(phone, "contest")

    def test_monopolio_is_thrown_from_the_phones(self) -> None:
        address = self.lay_table().gather("monopolio", 2)
        pair = self.phones[:2]
        for phone, name in zip(pair, ("Ana", "Beto"), strict=True):
            phone.join(address, name)
        for turn in range(60):
            wait_for(lambda turn=turn: pair[turn % 2].offers("roll"))
            if turn == 5:
                self.inspect(pair[1], "monopolio")
            pair[turn % 2].move("roll")
        pair[1].move("finish")
        wait_for(lambda: self.stored("SELECT count(player) FROM results") == 2)

    def test_negocios_is_chosen_on_the_phones(self) -> None:
        address = self.lay_table("[monopolio]\nrules\\mode=negocios\n").gather("monopolio", 2)
        pair = self.phones[:2]
        for phone, name in zip(pair, ("Ana", "Beto"), strict=True):
            phone.join(address, name)

        def chooser() -> Phone | bool:
            if self.stored("SELECT count(*) FROM matches"):
                return True
            return next((one for one in pair if one.offers("route")), False)

        for turn in range(200):
            phone = wait_for(chooser)
            if not isinstance(phone, Phone):
                break
            if turn == 9:
                self.inspect(phone, "negocios")
            phone.tap("hint" if turn == 9 else "route", -1)
            wait_for(lambda phone=phone: phone.offers("leave"))
            if turn in (2, 9):
                self.inspect(phone, f"negocios-chosen-{turn}")
            phone.move("leave")
        self.assertEqual(self.stored("SELECT count(player) FROM results"), 2)
        self.assertEqual(self.stored("SELECT count(*) FROM matches WHERE mode = 'negocios'"), 1)


if __name__ == "__main__":
    unittest.main()
