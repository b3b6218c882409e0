"""The launcher's window. It only draws, and needs no Django."""

import io
import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from tkinter import font, ttk

import segno

TITLE = "Hand & Foot Scorekeeper"
FAILED = "The site couldn't start"
_FELT, _PAPER, _INK = "#14503a", "#ffffff", "#1c2420"
_MILLISECONDS_BETWEEN_LOOKS = 100


class NoScreen(Exception):
    pass


@dataclass(frozen=True)
class Screen:
    """What the window shows. `link` is for the QR code."""

    heading: str
    lines: tuple[str, ...] = ()
    buttons: tuple[tuple[str, Callable[[], object]], ...] = ()
    link: str = ""
    address: str = ""


class Window:
    """Use it from the main thread only."""

    def __init__(self, on_close: Callable[[], object]) -> None:
        try:
            self.root = tk.Tk(className="handfoot")
        except tk.TclError as error:
            raise NoScreen from error
        self.root.title(TITLE)
        self.root.resizable(width=False, height=False)
        self.root.protocol("WM_DELETE_WINDOW", on_close)
        self.root.createcommand("::tk::mac::Quit", on_close)
        self._family = font.nametofont("TkDefaultFont").actual("family")
        ttk.Style().configure("TButton", font=(self._family, 13), padding=8)
        self._shown: Screen | None = None

    def run(self, look: Callable[[], Screen | None]) -> None:
        """Shows whatever `look` returns from moment to moment, until that is None."""

        def update() -> None:
            # First, so that an error below can't freeze the window.
            next_look = self.root.after(_MILLISECONDS_BETWEEN_LOOKS, update)
            if (screen := look()) is None:
                self.root.after_cancel(next_look)
                self.root.destroy()
            elif screen != self._shown:
                self._shown = screen
                self.draw(screen)

        self.root.after_idle(update)
        self.root.mainloop()

    def come_to_front(self) -> None:
        self.root.deiconify()
        self.root.lift()
        self.root.focus_force()

    def draw(self, screen: Screen) -> None:
        for old in self.root.winfo_children():
            old.destroy()
        width = self.root.winfo_pixels("300p")
        heading = tk.Label(text=screen.heading, font=(self._family, 16, "bold"), wraplength=width)
        heading.configure(background=_FELT, foreground=_PAPER, padx=16, pady=12)
        heading.pack(fill="x")
        body = tk.Frame(background=_PAPER, padx=16, pady=12)
        body.pack(fill="both")
        tk.Frame(body, width=width, background=_PAPER).pack()
        if screen.link:
            # Tk shows a picture only while Python holds it.
            self._code = tk.PhotoImage(data=_qr_png(screen.link, width * 3 // 5))
            tk.Label(body, image=self._code, background=_PAPER).pack()
        for words, weight in ((screen.address, "bold"), *((x, "normal") for x in screen.lines)):
            if words:
                line = tk.Label(body, text=words, font=(self._family, 13, weight), wraplength=width)
                line.configure(background=_PAPER, foreground=_INK)
                line.pack(pady=3)
        row = tk.Frame(body, background=_PAPER)
        row.pack(fill="x", pady=(8, 0))
        for words, action in screen.buttons:
            button = ttk.Button(row, text=words, command=action, width=0)
            button.pack(side="left", expand=True, fill="x", padx=3)


def show_failure(words: str) -> None:
    """Shows why the site can't start, until the window is closed."""
    closed: list[bool] = []

    def close() -> None:
        closed.append(True)

    screen = Screen(FAILED, (words,), (("Quit", close),))
    Window(close).run(lambda: None if closed else screen)


def _qr_png(link: str, pixels: int) -> bytes:
    code, png = segno.make(link, error="m", micro=False), io.BytesIO()
    code.save(png, kind="png", scale=max(3, pixels // code.symbol_size()[0]))
    return png.getvalue()
