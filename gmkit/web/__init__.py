"""The pages for the phones and the wall: a thin front end over `gmkit.app.phones`."""
