"""This module asks Windows for what Pyxel does not offer. There SDL is hidden inside Pyxel."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, sizeof
from ctypes.wintypes import HANDLE, LPARAM, MSG, POINT, RECT, UINT, WPARAM

from dosgames.desktop.report import PyxelReports
from dosgames.ibmpc.picture import Size

assert sys.platform == "win32"

_user32, _opengl32 = ctypes.WinDLL("user32"), ctypes.WinDLL("opengl32")
_Procedure = ctypes.WINFUNCTYPE(LPARAM, HANDLE, UINT, WPARAM, LPARAM)
_opengl32.wglGetCurrentDC.restype = _user32.WindowFromDC.restype = HANDLE
_user32.CallWindowProcW.restype = _user32.DefWindowProcW.restype = LPARAM
_user32.CallWindowProcW.argtypes = (HANDLE, HANDLE, UINT, WPARAM, LPARAM)
_user32.DefWindowProcW.argtypes = (HANDLE, UINT, WPARAM, LPARAM)
_set_window_value = _user32.SetWindowLongPtrW if sizeof(HANDLE) == 8 else _user32.SetWindowLongW
_set_window_value.restype = _user32.MonitorFromWindow.restype = HANDLE

# Windows' own names.
_DPI_PER_MONITOR_AWARE_V2, _GWLP_WNDPROC, _MONITOR_DEFAULTTONEAREST = HANDLE(-4), -4, 2
_WM_GETMINMAXINFO, _WM_WINDOWPOSCHANGING, _WM_CHAR, _WM_SYSCHAR = 0x24, 0x46, 0x102, 0x106
_WM_KEYDOWN, _WM_KEYUP, _WM_SYSKEYDOWN, _WM_SYSKEYUP = 0x100, 0x101, 0x104, 0x105
_WM_MOUSE_MOVES_AND_BUTTONS = range(0x200, 0x20A)
_VK_RETURN, _VK_MENU, _VK_F4, _VK_F11, _SCAN_CODE_F11 = 0x0D, 0x12, 0x73, 0x7A, 0x57
_SWP_NOSIZE, _SWP_NOMOVE, _SWP_NOZORDER, _SWP_NOACTIVATE, _SWP_FRAMECHANGED = 1, 2, 4, 0x10, 0x20
_PM_REMOVE, _QS_ALLINPUT, _MWMO_INPUTAVAILABLE, _WAIT_TIMEOUT = 1, 0x4FF, 4, 0x102
_RIM_TYPEHID, _RIDI_DEVICEINFO = 2, 0x2000000B

_GAMEPADS = ((1, 4), (1, 5))  # the HID usages "joystick" and "game pad"
_MOST_DEVICES = 256
_GAMEPAD_POLL = 1 / 30


class _WindowPosition(ctypes.Structure):
    _fields_ = (("windows", HANDLE * 2), ("place", RECT), ("flags", UINT))


class _MonitorInfo(ctypes.Structure):
    _fields_ = (("size", UINT), ("all", RECT), ("free", RECT), ("flags", UINT))


class _Device(ctypes.Structure):
    _fields_ = (("handle", HANDLE), ("type", UINT))


class _DeviceInfo(ctypes.Structure):
    _fields_ = (("size", UINT), ("ids", UINT * 4), ("usage", ctypes.c_uint16 * 2), ("_", UINT * 2))


def _size(area: RECT) -> Size:
    return area.right - area.left, area.bottom - area.top


def _is_gamepad(device: _Device) -> bool:
    """Whether Windows describes a raw input device as a kind of gamepad."""
    info, size = _DeviceInfo(sizeof(_DeviceInfo)), UINT(sizeof(_DeviceInfo))
    _user32.GetRawInputDeviceInfoW(
        HANDLE(device.handle), _RIDI_DEVICEINFO, byref(info), byref(size)
    )
    return tuple(info.usage) in _GAMEPADS


def has_gamepad() -> bool:
    """Return whether a gamepad or a joystick is plugged in."""
    devices, room = (_Device * _MOST_DEVICES)(), UINT(_MOST_DEVICES)
    count = _user32.GetRawInputDeviceList(devices, byref(room), sizeof(_Device))
    return any(device.type == _RIM_TYPEHID and _is_gamepad(device) for device in devices[:count])


def _keep_xinput_loaded() -> None:
    """Load Windows' gamepad library for good.

    SDL unloads it when the window closes, and in Wine 8 its thread may then crash the game.
    """
    ctypes.WinDLL("kernel32").LoadLibraryW("xinput1_4")  # no error on a Windows without it


def latin_code(code: int) -> int:
    """Return the letter or digit that Windows knows a key by, if its own character is not ASCII."""
    key = _user32.VkKeyScanW(code) & 0xFF if 0x7F < code <= 0xFFFF else 0
    return ord(chr(key).lower()) if chr(key).isascii() and chr(key).isalnum() else code


class WindowSystem(PyxelReports):
    """This class gives the monitor what it needs of the window and the desktop on Windows."""

    def __init__(self) -> None:
        super().__init__(latin_code)
        self._window = HANDLE()
        self._smallest = self._mouse = (0, 0)
        self._is_size_held = False
        self._our_procedure = _Procedure(self._receive)
        self._sdls_procedure: int | None = None

    def open_display(self) -> Size | None:
        """Return the desktop's size in real pixels, since Windows would blur what it enlarges."""
        if os.environ.get("SDL_VIDEODRIVER", "windows") != "windows":
            return None
        _user32.SetProcessDpiAwarenessContext(_DPI_PER_MONITOR_AWARE_V2)
        return _size(self._free_area())

    def adopt_window(self) -> None:
        """Take over the window that Pyxel has opened, to see its messages before SDL does."""
        _keep_xinput_loaded()
        self._window = HANDLE(_user32.WindowFromDC(HANDLE(_opengl32.wglGetCurrentDC())))
        self._sdls_procedure = _set_window_value(self._window, _GWLP_WNDPROC, self._our_procedure)
        self.set_size(self.window_size())  # clear of the task bar

    def _receive(self, window: int, message: int, key: int, detail: int) -> int:
        """Filter a window message before SDL gets it.

        Alt is hidden from Pyxel, whose Alt+R restarts the process. Alt+F4 still closes the window,
        and Alt+Enter becomes F11.
        """
        if message in (_WM_KEYDOWN, _WM_KEYUP, _WM_SYSKEYDOWN, _WM_SYSKEYUP) and key == _VK_MENU:
            return 0
        if message == _WM_SYSKEYDOWN and key == _VK_F4:  # closes the window
            return int(_user32.DefWindowProcW(window, message, key, detail))
        if message == _WM_SYSKEYDOWN and key == _VK_RETURN:
            if not detail >> 30 & 1:  # not a held key's repeat
                for change in (_WM_KEYDOWN, _WM_KEYUP):
                    self._pass_on(window, change, _VK_F11, _SCAN_CODE_F11 << 16)
            return 0
        return self._pass_on(window, _WM_CHAR if message == _WM_SYSCHAR else message, key, detail)

    def _pass_on(self, window: int, message: int, key: int, detail: int) -> int:
        """Hand a message to SDL, and on the way note the mouse and enforce the window's size
        limits.
        """
        if message in _WM_MOUSE_MOVES_AND_BUTTONS:
            self._mouse = ctypes.c_int16(detail).value, ctypes.c_int16(detail >> 16).value
        elif message == _WM_WINDOWPOSCHANGING and self._is_size_held:
            _WindowPosition.from_address(detail).flags |= _SWP_NOSIZE | _SWP_NOMOVE
        result: int = _user32.CallWindowProcW(self._sdls_procedure, window, message, key, detail)
        if message == _WM_GETMINMAXINFO:  # of its five points, the fourth is the smallest size
            (POINT * 5).from_address(detail)[3] = POINT(*self._framed(self._smallest))
        elif message == _WM_KEYDOWN:  # its text must not slip into a later frame
            while _user32.PeekMessageW(byref(text := MSG()), None, _WM_CHAR, _WM_CHAR, _PM_REMOVE):
                _user32.DispatchMessageW(byref(text))
        return result

    def _free_area(self) -> RECT:
        """Return the area of the window's monitor, less the task bar."""
        monitor = HANDLE(_user32.MonitorFromWindow(self._window, _MONITOR_DEFAULTTONEAREST))
        _user32.GetMonitorInfoW(monitor, byref(info := _MonitorInfo(sizeof(_MonitorInfo))))
        area: RECT = info.free
        return area

    def _framed(self, size: Size) -> Size:
        """Return the outer size of a window whose inside has this size."""
        _user32.GetWindowRect(self._window, byref(outer := RECT()))
        (width, height), (inner_width, inner_height) = _size(outer), self.window_size()
        return size[0] + width - inner_width, size[1] + height - inner_height

    def window_size(self) -> Size:
        _user32.GetClientRect(self._window, byref(inner := RECT()))
        return _size(inner)

    def set_size(self, size: Size) -> None:
        """Give the window's inside this size, and centre the window on its monitor."""
        (width, height), area = self._framed(size), self._free_area()
        left = max(area.left, (area.left + area.right - width) // 2)
        top = max(area.top, (area.top + area.bottom - height) // 2)
        _user32.SetWindowPos(self._window, None, left, top, width, height, _SWP_NOZORDER)

    def set_smallest_size(self, size: Size) -> None:
        self._smallest = size

    @contextmanager
    def size_held(self) -> Iterator[None]:
        """Keep the window's size within this block. Afterwards SDL is made to look at it again."""
        self._is_size_held = True
        try:
            yield
        finally:
            self._is_size_held = False
            still = _SWP_NOSIZE | _SWP_NOMOVE | _SWP_NOZORDER | _SWP_NOACTIVATE
            _user32.SetWindowPos(self._window, None, 0, 0, 0, 0, still | _SWP_FRAMECHANGED)

    def mouse(self) -> tuple[int, int]:
        return self._mouse

    def wait_for_event(self, seconds: float) -> bool:
        """Sleep until a message comes. A gamepad sends none, so it is asked from time to time."""
        polls = has_gamepad()
        milliseconds = round(1000 * (min(seconds, _GAMEPAD_POLL) if polls else seconds))
        woken = _user32.MsgWaitForMultipleObjectsEx(
            0, None, milliseconds, _QS_ALLINPUT, _MWMO_INPUTAVAILABLE
        )
        return polls or woken != _WAIT_TIMEOUT
