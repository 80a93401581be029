"""What the window shows: the picture, the debugger's panel, the menu and overlays, drawn on a change."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from pygame import Rect, Surface

from emu.debug.debugger import Stop
from emu.host import overlay
from emu.host.desktop_window import DesktopWindow, text_scale
from emu.host.picture import SHAPE, Picture
from emu.host.player import Player
from emu.storage.preferences import remember
from emu.video.frame import Frame
from emu.video.screens import Screen

if TYPE_CHECKING:
    from emu.host.panel.panel import Panel


class DrawnMenu(Protocol):
    changes: int  # it needs drawing when this has grown

    def draw(self, surface: Surface) -> None: ...


@dataclass
class View:
    """One of the C-128's screens in the window."""

    columns: int
    bounds: Rect
    picture: Picture


class WindowScreen:
    def __init__(self, player: Player, desktop: DesktopWindow) -> None:
        self._player, self.desktop = player, desktop
        self.shows_panel = False
        self.bounds = Rect()  # the screens' part of the window
        self.views: list[View] = []
        self.scan_lines = player.preferences.scan_lines
        self.menu: DrawnMenu | None = None  # once it has been opened
        self.strip = overlay.Strip(player)
        self._frames: dict[int, tuple[object, Frame]] = {}  # each screen's last, with its key
        self._scene: object = None  # all but the dots that the window was last painted for

    @cached_property
    def panel(self) -> Panel:
        from emu.host.panel.panel import Panel  # most people never open it

        return Panel(self._player.monitor)

    def open_panel(self, stop: Stop) -> None:
        self.panel.stopped(stop)
        if not self.shows_panel:
            self.shows_panel = True
            self.desktop.grow()

    def close_panel(self) -> None:
        self.shows_panel = False
        self.desktop.shrink()

    def toggle_scan_lines(self) -> None:
        self.scan_lines = not self.scan_lines
        self.invalidate()
        remember(scan_lines=self.scan_lines)

    def invalidate(self) -> None:
        """Paint everything next time."""
        self._scene = None

    def draw(self) -> bool:
        """Bring the window up to date. Returns whether a screen or an overlay had changed."""
        player, surface = self._player, self.desktop.native.get_surface()
        menu = self.menu if player.is_in_menu else None
        scale = max(text_scale(surface.get_rect()), int(self.desktop.density + 0.25))
        overlays = self.strip.contents(), player.error, menu and menu.changes
        has_drawn = self._draw_picture(surface, scale, overlays)
        if (self.shows_panel and (has_drawn or not menu) and self.panel.draw(surface)) or has_drawn:
            if player.error:
                overlay.draw_error(surface, self.bounds, player.error, scale)
            if menu:
                menu.draw(surface)
            border = self.views[0].picture.active.top - self.bounds.top
            self.strip.draw(surface, self.bounds, border, self.desktop.density)
            self.desktop.native.flip()
        pinned = "".join(f" ({columns} columns)" for columns in player.choice.pinned)
        self.desktop.show_modes(pinned + " (warp)" * player.monitor.warp + " (joystick)" * player.joystick)
        return has_drawn

    def _draw_picture(self, surface: Surface, scale: int, overlays: object) -> bool:
        """Draw what has changed, or everything if `overlays` has. Returns whether anything was drawn."""
        frames = {screen.columns: self._frame(screen) for screen in self._player.screens}
        sizes = [(columns, frame.active) for columns, frame in frames.items()]
        scene = surface.size, sizes, overlays, self.shows_panel
        if scene == self._scene:
            views = [] if self._player.is_in_menu else self.views
            return sum(view.picture.update(surface, frames[view.columns]) for view in views) > 0
        self._scene, self.views = scene, []
        self.bounds = self.panel.arrange(surface, scale) if self.shows_panel else surface.get_rect()
        parts = _halves(self.bounds) if len(frames) > 1 else [self.bounds]
        shape = self.bounds.size if self.shows_panel and self.bounds and len(frames) == 1 else SHAPE
        for (columns, frame), bounds in zip(frames.items(), parts, strict=True):
            self.views.append(View(columns, bounds, Picture(surface, bounds, frame, shape, self.scan_lines)))
        return True

    def _frame(self, screen: Screen) -> Frame:
        key, last = screen.frame_key(), self._frames.get(screen.columns)
        if not last or key != last[0]:
            last = self._frames[screen.columns] = key, screen.frame()
        return last[1]


def _halves(bounds: Rect) -> list[Rect]:
    """Split side by side, or one above the other if the area is taller than it is wide."""
    if bounds.height > bounds.width:
        first = bounds.move_to(height=bounds.height // 2)
        return [first, bounds.move_to(y=first.bottom, height=bounds.height - first.height)]
    first = bounds.move_to(width=bounds.width // 2)
    return [first, bounds.move_to(x=first.right, width=bounds.width - first.width)]
