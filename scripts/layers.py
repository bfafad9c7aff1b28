#!/usr/bin/env python3
"""Checks what includes what, directly or through other headers: layers.py [ROOT].

- core includes nothing of ui or app, and ui nothing of app.
- A game includes no other game, no storage and no shell; nothing that all games share includes one.
- A game's page, which is every file of ui/GAME but module.*, includes neither the game's state nor
  what holds it: the host, the match or the record. A folder within ui/GAME is an annex, which is
  given no match.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

HOLDERS = {f"core/match/{name}.h" for name in ("any_host", "host", "match", "record")}
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]|<header[^>]*>([^<]+)<', re.MULTILINE)
STATE = re.compile(r"^\s*(struct|class) (\w+::)?State\b[^;]*\{", re.MULTILINE)


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        listed = (root / "app/games.cmake").read_text(encoding="utf-8")
        self.games = set(re.findall(r"SOBREMESA_GAMES([^)]*)", listed)[0].split())
        self.texts = {
            path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
            for top in ("app", "core", "ui")
            for path in sorted((root / top).rglob("*"))
            if path.suffix in (".h", ".cpp", ".ui")
        }
        self.includes = {name: list(self.included_by(name)) for name in self.texts}

    def included_by(self, name: str) -> Iterator[str]:
        for match in INCLUDE.finditer(self.texts[name]):
            written = match[1] or match[2]
            for base in ((self.root / name).parent, self.root):
                path = (base / written).resolve()
                if path.is_file() and path.is_relative_to(self.root):
                    yield path.relative_to(self.root).as_posix()
                    break

    def game_of(self, name: str) -> str | None:
        top, folder, *_ = name.split("/")
        return folder if top != "app" and folder in self.games else None

    def objection(self, name: str, header: str) -> str | None:
        """Why that file may not include that header."""
        layers = ["core", "ui", "app"]
        top, header_top = name.split("/")[0], header.split("/")[0]
        if header_top not in layers or layers.index(header_top) > layers.index(top):
            return f"{top} may not include {header_top}"
        game = self.game_of(name)
        if top != "app" and self.game_of(header) not in (None, game):
            return "a game may not include another" if game else "what is shared names no game"
        if game and header.startswith(("core/storage/", "ui/shell/")):
            return "a game may not include storage or the shell"
        is_page = game and top == "ui" and name.count("/") == 2 and Path(name).stem != "module"
        is_state = header.startswith("core/") and STATE.search(self.texts.get(header, ""))
        if is_page and (is_state or header in HOLDERS):
            return "a page may not include its game's state"
        return None

    def faults_of(self, name: str) -> Iterator[str]:
        seen = {name}
        chains = [[name]]
        for chain in chains:
            for header in self.includes.get(chain[-1], []):
                if header in seen:
                    continue
                seen.add(header)
                if why := self.objection(name, header):
                    yield f"{' -> '.join([*chain, header])}: {why}"
                else:
                    chains.append([*chain, header])


def main() -> int:
    tree = Tree(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent)
    faults = [fault for name in tree.texts for fault in tree.faults_of(name)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
