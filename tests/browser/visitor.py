"""visitor.py ADDRESS PICTURE: a browser joins that room, and is photographed there."""

import sys

from table import Phone

phone = Phone("es-MX")
try:
    phone.join(sys.argv[1], "Ximena")
    assert phone.text("h1") == "¡Ya entraste!", phone.text()
    assert not phone.faults()
    phone.browser.save_screenshot(sys.argv[2])
finally:
    phone.browser.quit()
