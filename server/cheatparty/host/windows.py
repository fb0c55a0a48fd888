"""Hearing from Windows that the console is being closed, or the session is ending."""

import ctypes
import sys
import threading
from collections.abc import Callable
from ctypes import wintypes

assert sys.platform == "win32"

_CTRL_CLOSE_EVENT = 2  # Signing out and shutting down have higher numbers.
_WM_ENDSESSION = 0x16
_GWLP_WNDPROC = -4

_MESSAGE = (wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM)
_ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
_WindowProcedure = ctypes.WINFUNCTYPE(wintypes.LPARAM, *_MESSAGE)
_handlers: list[object] = []  # Windows holds only their addresses.


def on_closing(stop_and_wait: Callable[[], None]) -> None:
    """It is called in another thread. The process ends when it returns, or after five seconds."""

    def on_console_event(event: int) -> bool:
        if event >= _CTRL_CLOSE_EVENT:
            stop_and_wait()
        return event >= _CTRL_CLOSE_EVENT

    handler = _ConsoleHandler(on_console_event)
    _handlers.append(handler)
    ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, True)
    threading.Thread(target=_await_session_end, args=[stop_and_wait], daemon=True).start()


def _await_session_end(stop_and_wait: Callable[[], None]) -> None:
    """A program that has loaded user32.dll, as Python has, is told only through a window."""
    user32 = ctypes.WinDLL("user32")
    user32.CreateWindowExW.restype = wintypes.HWND
    user32.DefWindowProcW.restype, user32.DefWindowProcW.argtypes = wintypes.LPARAM, _MESSAGE

    def on_message(window: int, message: int, first: int, second: int) -> int:
        if message == _WM_ENDSESSION and first:
            stop_and_wait()
        return int(user32.DefWindowProcW(window, message, first, second))

    hidden = user32.CreateWindowExW(0, "STATIC", "Cheat Party", 0, 0, 0, 0, 0, *[None] * 4)
    procedure = _WindowProcedure(on_message)
    user32.SetWindowLongPtrW(wintypes.HWND(hidden), _GWLP_WNDPROC, procedure)
    received = wintypes.MSG()
    while user32.GetMessageW(ctypes.byref(received), None, 0, 0) > 0:
        user32.DispatchMessageW(ctypes.byref(received))
