"""The start screen."""

from gmkit.tui.menu.app import MenuApp
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.pages.home import home

__all__ = ["Menu", "MenuApp", "home"]
