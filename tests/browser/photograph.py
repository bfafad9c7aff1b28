"""photograph.py LANGUAGE PICTURE: La Viuda on the big screen, beside its three phones."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from table import Phone, Table, wait_for

language, picture = sys.argv[1:]
with ExitStack() as stack:
    table = Table(language=language)
    stack.callback(table.close)
    address = table.gather("viuda", 3)
    phones = []
    for name in ("Abuela", "Mateo", "Ximena"):
        phones.append(Phone(language, 360, 700))
        stack.callback(phones[-1].browser.quit)
        phones[-1].join(address, name)
    wait_for(lambda: next((phone for phone in phones if phone.offers("take")), None)).move("take")
    wait_for(lambda: any(phone.offers("pass") for phone in phones))
    folder = Path(table.folder.name)
    for number, phone in enumerate(phones):
        wait_for(partial(phone.ask, "[...document.images].every(image => image.complete)"))
        assert not phone.faults()
        phone.browser.save_screenshot(str(folder / f"phone{number}.png"))
    window = table.run("xdotool", "search", "--onlyvisible", "--name", "^Sobremesa$").split()[-1]
    table.run("xdotool", "mousemove", "1279", "799")
    table.run("import", "-window", window, str(folder / "screen.png"))
    frame = "-bordercolor #211915 -border 12 -bordercolor white -border 10".split()
    table.run(
        *("convert", str(folder / "screen.png"), "(", str(folder / "phone?.png"), "-resize", "70%"),
        *(")", *frame, "-background", "white", "-gravity", "south", "+append"),
        *("+dither", "-colors", "255", "-strip", picture),
    )
