"""The menu's pages. Each is a function from the menu, and perhaps more, to a `Page`."""
