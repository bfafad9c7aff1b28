"""Someone who has a keyboard and Orca's voice, and cannot see the window."""

import os
import queue
import re
import subprocess
import tempfile
import threading
import tty
from pathlib import Path

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*\}|None)?$", re.DOTALL)
STAMP = re.compile(r"^\d\d:\d\d:\d\d\.\d+ - ")
PATIENCE = 30


class Listener:
    def __init__(self, transcript: Path) -> None:
        self.transcript = transcript.open("w", buffering=1)
        self.heard: queue.Queue[str] = queue.Queue()
        self.program: subprocess.Popen[bytes] | None = None
        # Orca writes its log a line at a time only to a terminal.
        ours, self.terminal = os.openpty()
        tty.setraw(self.terminal)
        self.orca = subprocess.Popen(
            ["orca", "--disable", "braille", "--debug-file", os.ttyname(self.terminal)]
        )
        threading.Thread(target=self.read_log, args=[ours], daemon=True).start()
        self.hear("Screen reader on")

    def read_log(self, descriptor: int) -> None:
        entry = ""
        with open(descriptor, errors="replace") as log:
            for line in log:
                entry = line if STAMP.match(line) else f"{entry} {line}"
                if match := SPOKEN.search(entry.strip()):
                    entry = ""
                    words = " ".join(match[1].split())
                    print("   ", words, file=self.transcript)
                    self.heard.put(words)

    def open(self, *arguments: str) -> None:
        self.close()
        folder = Path(tempfile.mkdtemp(dir=os.environ["HOME"]))
        (folder / "settings.ini").write_text("[General]\npace=25\n")
        print("==", *arguments, file=self.transcript)
        self.program = subprocess.Popen([os.environ["SOBREMESA"], "--data-dir", folder, *arguments])
        self.hear("Sobremesa frame")

    def press(self, *keys: str) -> None:
        """What was said before is forgotten, as a key silences a screen reader."""
        self.rest()
        print(">", *keys, file=self.transcript)
        subprocess.run(["xdotool", "key", "--delay", "150", *keys], check=True)

    def rest(self, seconds: float = 0.4) -> str:
        """All that is said until a silence."""
        said = []
        try:
            while True:
                said.append(self.heard.get(timeout=seconds))
        except queue.Empty:
            return " ".join(said)

    def hear(self, pattern: str) -> re.Match[str]:
        """Listens until all that has been said since it began has that in it."""
        said = ""
        try:
            while not (match := re.search(pattern, said)):
                said += self.heard.get(timeout=PATIENCE) + " "
        except queue.Empty:
            raise AssertionError(f"Waited for {pattern!r}, and heard {said!r}") from None
        return match

    def seek(self, pattern: str, key: str = "Tab") -> re.Match[str]:
        """Presses the key until it comes to that."""
        for _ in range(40):
            self.press(key)
            if match := re.search(pattern, self.rest(0.8)):
                return match
        raise AssertionError(f"{key} never came to {pattern!r}")

    def close(self) -> None:
        if self.program:
            self.program.terminate()
            self.program.wait()
            self.program = None

    def leave(self) -> None:
        self.close()
        self.orca.kill()
        self.orca.wait()
